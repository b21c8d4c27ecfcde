package dev.nonet.formats.internal.cells;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.LazyPattern;
import java.util.List;
import java.util.regex.Matcher;

/** What forums, mail, Markdown, LaTeX and terminals put around a grid's cells. */
public final class Markup {
    private static final int LONGEST_LINE = 2000;
    private static final boolean[] SIGNS = new boolean[256];

    static {
        for (char sign : "[<>&\\`*\u001B".toCharArray()) {
            SIGNS[sign] = true;
        }
    }

    private static final LazyPattern QUOTE = new LazyPattern("^\\s*(?:> ?)++");
    private static final LazyPattern TAGS = new LazyPattern(
            "(?i)\\[/?(?:code|quote|b|i|u|pre|tt|font|size|colou?r|spoiler|center|table|tr)(?:[= ][^\\]]{0,80})?]"
                    + "|</?(?:pre|code|tt|b|i|em|strong|p|div|span|br|blockquote|font)(?: [^>]{0,80})?/?>"
                    + "|\\e\\[[\\d;]{0,20}m|`++|\\\\(?:hline|cline\\{[\\d-]+}|Xhline\\{[\\w.]+})|\\\\\\\\");

    /** Asterisks are blanks as well, so they count as bold only in a cell of a table. */
    private static final LazyPattern BOLD =
            new LazyPattern("(?<=\\|)( *)\\*\\*(\\w{1,2})\\*\\*(?= +\\|)|\\\\(?:textbf|mathbf)\\{(\\w{1,2})}");

    private static final LazyPattern SET_ROW = new LazyPattern("\\\\setrow\\{\\d}\\{([\\d, ]*+)}");
    private static final LazyPattern CODE_EDGE = new LazyPattern("(?i)\\[/?code(?:=\\w+)?]|</?(?:pre|code)>|```");

    private Markup() {}

    /** The line in two, if words share it with the first or the last row of a grid that is marked as code; else whole. */
    public static List<String> split(String line) {
        Matcher edge = mayBeIn(line) && !line.endsWith("\"") ? CODE_EDGE.matcher(line) : null;
        while (edge != null && edge.find()) {
            List<String> parts = List.of(line.substring(0, edge.start()), line.substring(edge.end()));
            if (parts.stream().noneMatch(part -> strip(part).isBlank())
                    && parts.stream()
                            .anyMatch(part -> RowText.read(strip(part))
                                    .filter(Row::isSound)
                                    .isPresent())) {
                return parts;
            }
        }
        return List.of(line);
    }

    /** The line without markup; the same string if it has none. */
    public static String strip(String line) {
        if (line.endsWith("|.") && line.strip().startsWith("|") && CellSymbols.count(line, '|') == Parsed.SIDE + 1) {
            // A row of LaTeX's package sudoku, whose dot is no cell.
            return line.substring(0, line.length() - 1);
        } else if (!mayBeIn(line)) {
            return line;
        }
        String text = QUOTE.matcher(line.replace("\\_", "_")
                        .replace("\\*", "*")
                        .replace("&nbsp;", " ")
                        .replace("&gt;", ">"))
                .replaceFirst("");
        text = SET_ROW.matcher(text).replaceFirst("$1");
        text = TAGS.matcher(BOLD.matcher(text).replaceAll("$1$2$3")).replaceAll("");
        boolean tabular = CellSymbols.count(text, '&') >= Rules.MIN_SIDE - 1 && text.indexOf('=') < 0;
        return tabular ? "| " + text.strip().replace("&", " | ") + " |" : text.equals(line) ? line : text;
    }

    /** Quick, and true for every line with markup. */
    public static boolean mayBeIn(String line) {
        if (line.length() > LONGEST_LINE) {
            return false;
        }
        boolean sign = false;
        for (int at = 0; at < line.length(); at++) {
            sign |= SIGNS[line.charAt(at) & (SIGNS.length - 1)];
        }
        return sign || line.endsWith("|.");
    }
}
