package dev.nonet.formats.internal.cells;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.Alphabet;
import dev.nonet.formats.internal.variant.LazyPattern;
import dev.nonet.formats.internal.variant.Regions;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Declarations that a puzzle has other rules. Such a puzzle looks like any other, and would get the wrong verdict.
 * "Killer" as a level, "diagonal" as a symmetry and "X-Wing" declare nothing. Each method gives the rules as
 * {@link Parsed#under} takes them, and an empty string for none.
 */
public final class Variants {
    /** Keys whose value can only be rules, so that an unknown word is an unknown rule. */
    private static final Set<String> RULE_KEYS = Set.of("variant", "variants", "variation", "rules", "constraints");

    private static final Set<String> KIND_KEYS = Set.of("type", "kind", "mode");
    private static final Set<String> DATA_KEYS = Set.of("cages", "thermos", "thermometers", "arrows");
    private static final Set<String> REGION_KEYS = Set.of("regions", "regionmap");
    private static final Set<String> NO = Set.of("", "false", "no", "0", "0.0", "null", "none", "[]", "{}", "n", "off");
    private static final Set<String> ORDINARY = Set.of("standard", "regular", "normal");

    /** Words that say nothing about the rules. */
    private static final Set<String> NEUTRAL =
            Names.setOf("sudoku sudokus puzzle puzzles rule rules and with no chapter part section easy medium hard "
                    + "expert classic standard regular normal plain basic vanilla default original traditional usual "
                    + "none mini kids row rows column columns box boxes true hexadoku shidoku");

    /** Names that mean nothing else, wherever in a title they stand. */
    private static final Set<String> UNMISTAKABLE =
            Set.of("windoku", "xsudoku", "hypersudoku", "antiknight", "antiking", "nonconsecutive");

    /** Names that are enough as a title, with nothing but neutral words beside them. */
    private static final Set<String> ENOUGH_ALONE =
            Names.setOf("diagonal jigsaw disjoint disjointgroups evenodd oddeven thermo kropki samurai");

    private static final LazyPattern SUDOKU_X =
            new LazyPattern("(?i)(sudoku|killer)[-_ ]?x(?![a-z\\d]|[-_ ]?(?:wing|chain|cycle))");

    /** More words are a sentence, which may speak of a variant without declaring it. */
    private static final int LONGEST_TITLE = 10;

    private static final int LONGEST_SENTENCE = 2000;
    private static final List<String> INSTRUCTIONS =
            List.of("rules apply", " must ", " may not ", " cannot ", " repeat", " contain");
    private static final int LONGEST_RULE_NAME = 2;

    private Variants() {}

    /** Such as {@code Killer Sudoku 12}, {@code Sudoku X}, {@code Anti-knight 3} or {@code variant: diagonal}. */
    public static String inTitle(String title) {
        int colon = title.indexOf(title.contains(":") ? ':' : '=');
        boolean marked = title.indexOf('x') >= 0 || title.indexOf('X') >= 0;
        List<String> words = RuleNames.words(marked ? SUDOKU_X.matcher(title).replaceAll("xsudoku $1 sudoku") : title);
        if (title.contains("://") || words.contains("not")) {
            return "";
        } else if (colon > 0 && namesKind(Names.words(title.substring(0, colon)))) {
            return inField(title.substring(0, colon), title.substring(colon + 1));
        }
        boolean mixed = words.contains("classic") && !words.contains("with");
        return words.size() <= LONGEST_TITLE && !mixed && declares(words) ? RuleNames.in(words) : "";
    }

    private static boolean declares(List<String> words) {
        for (int at = 0; at < words.size(); at++) {
            boolean named = at > 0
                    && words.get(at).startsWith("sudoku")
                    && !RuleNames.of(words.get(at - 1)).isEmpty();
            if (named || UNMISTAKABLE.contains(words.get(at))) {
                return true;
            }
        }
        return !Collections.disjoint(words, ENOUGH_ALONE)
                && words.stream()
                        .allMatch(word -> isNeutral(word) || !RuleNames.of(word).isEmpty());
    }

    /** The rules that a sentence of instructions mentions. It declares none, for it may as well deny them. */
    public static String inSentence(String text) {
        boolean instructs =
                text.length() <= LONGEST_SENTENCE && INSTRUCTIONS.stream().anyMatch(text::contains);
        return instructs ? RuleNames.in(RuleNames.words(text)) : "";
    }

    /** As {@link #inTitle}, but quick enough for the name of every record: each declaration has a k, g, j or v. */
    public static String inName(String name) {
        for (int at = 0; at < name.length(); at++) {
            int letter = name.charAt(at) | ' ';
            if (letter == 'k' || letter == 'g' || letter == 'j' || letter == 'v') {
                return mayName(name.toLowerCase(Locale.ROOT)) ? inTitle(name) : "";
            }
        }
        return "";
    }

    private static boolean mayName(String name) {
        int sudoku = name.indexOf("doku");
        boolean plainSudoku = sudoku == 2
                && name.startsWith("su")
                && name.chars().skip("sudoku".length()).noneMatch(Character::isLetter);
        return (sudoku >= 0 && !plainSudoku)
                || name.contains("anti")
                || name.contains("diagonal")
                || name.contains("jigsaw")
                || name.contains("disjoint")
                || name.contains("consecutive");
    }

    /**
     * Whether a title says that what follows has the ordinary rules. "Normal" alone may be a level, and "Classic rules
     * apply" is how a variant's own rules begin.
     */
    public static boolean isClassic(String title) {
        List<String> words = Names.words(title);
        if (words.contains("apply")) {
            return false;
        }
        for (int at = 0; at < words.size(); at++) {
            String after = at + 1 < words.size() ? words.get(at + 1) : "";
            boolean ofKind = after.startsWith("sudoku") || namesKind(words.subList(0, at));
            if (words.get(at).equals("classic") || (ORDINARY.contains(words.get(at)) && ofKind)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the words name the size of a grid of this side, as "Kids' 4x4" does. */
    public static boolean namesSide(String title, int side) {
        return title.replace(" ", "").replace('×', 'x').replace('X', 'x').contains(side + "x" + side);
    }

    /** Whether a column of this name could declare a variant. */
    public static boolean mayDeclare(String key) {
        List<String> words = Names.words(key);
        String flag = flag(words);
        return namesKind(words)
                || !RuleNames.of(flag).isEmpty()
                || DATA_KEYS.contains(flag)
                || REGION_KEYS.contains(flag);
    }

    /** Such as {@code "variant": "killer"}, {@code "diagonal": true}, a map of regions, or the rules of an export. */
    public static String inField(String key, String value) {
        List<String> words = Names.words(key);
        String flag = flag(words);
        if (NO.contains(value.strip().toLowerCase(Locale.ROOT)) || flag.equals("offset")) {
            return "";
        } else if (namesKind(words)) {
            return inValue(value.strip(), RULE_KEYS.contains(words.get(words.size() - 1)));
        } else if (REGION_KEYS.contains(flag) || RuleNames.of(flag).equals("jigsaw")) {
            return jigsaw(value).orElse(RuleNames.of(flag));
        }
        return flag.equals("cages") ? "killer" : DATA_KEYS.contains(flag) ? flag : RuleNames.of(flag);
    }

    private static String inValue(String value, boolean onlyRules) {
        boolean prose = value.indexOf('=') < 0
                && value.indexOf('"') < 0
                && Names.words(value).size() > LONGEST_TITLE;
        Set<String> rules = new LinkedHashSet<>();
        for (String item : value.split("[,;+]", -1)) {
            List<String> words = RuleNames.words(item);
            if (item.matches(" *(?:[a-z-]+=\\S+|(?:rising|falling)-diagonal)")) {
                rules.add(item.strip());
            } else if (!words.contains("false") && !words.contains("not")) {
                boolean cross =
                        words.equals(List.of("x")) || SUDOKU_X.matcher(item).find();
                String named = RuleNames.in(words);
                boolean unknown = onlyRules
                        && !prose
                        && !cross
                        && words.size() <= LONGEST_RULE_NAME
                        && !words.stream().allMatch(Variants::isNeutral);
                rules.add(cross ? "diagonal" : "");
                rules.add(named.isEmpty() && unknown ? String.join(" ", words) : named);
            }
        }
        rules.remove("");
        return String.join(",", rules);
    }

    private static boolean isNeutral(String word) {
        return NEUTRAL.contains(word) || word.length() == 1 || CellSymbols.isNumber(word);
    }

    private static boolean namesKind(List<String> key) {
        return !key.isEmpty()
                && (RULE_KEYS.contains(key.get(key.size() - 1)) || KIND_KEYS.contains(key.get(key.size() - 1)))
                && key.stream()
                        .noneMatch(
                                word -> word.startsWith("symm") || word.equals("difficulty") || word.equals("level"));
    }

    private static String flag(List<String> words) {
        boolean asks =
                words.size() > 1 && (words.get(0).equals("is") || words.get(0).equals("has"));
        return String.join("", asks ? words.subList(1, words.size()) : words);
    }

    /** Empty unless the value has a label for each cell of a grid. */
    private static Optional<String> jigsaw(String value) {
        List<String> tokens = Tokens.of(value);
        List<String> labels =
                Alphabet.side(tokens.size()) > 0 && tokens.stream().allMatch(Tokens::isCell)
                        ? tokens
                        : Alphabet.characters(String.join("", tokens));
        int side = Alphabet.side(labels.size());
        try {
            return side == 0 || !Regions.arePatches(labels, side)
                    ? Optional.empty()
                    : Optional.of(Rules.of(side).with(Regions.jigsaw(labels)).toString());
        } catch (IllegalArgumentException uneven) {
            return Optional.of("jigsaw");
        }
    }
}
