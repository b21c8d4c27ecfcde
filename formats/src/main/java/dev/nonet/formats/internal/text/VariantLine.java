package dev.nonet.formats.internal.text;

import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Run;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.variant.VariantForms;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A line in one of the {@link VariantForms}, with any name before or after it and any solution after it. */
final class VariantLine implements TextForm {
    @Override
    public boolean read(Line line, Page page) throws IOException {
        String text = line.text();
        VariantForms.Found found = VariantForms.find(text).orElse(null);
        if (found == null) {
            return false;
        }
        Parsed parsed = Parsed.of(found).writtenAs(text.substring(found.start(), found.end()));
        String after = LineFields.trim(text.substring(found.end()), "");
        String solution = Run.findAll(after).stream()
                .filter(run ->
                        run.parsed().isFull() || run.length() == parsed.text().length())
                .map(run -> after.substring(run.start(), run.end()))
                .findFirst()
                .orElse("");
        List<String> fields = Stream.of((text.substring(0, found.start()) + "\t" + after).split("\t"))
                .map(field -> LineFields.trim(field, solution))
                .filter(field -> !field.isEmpty())
                .toList();
        String name = fields.isEmpty() ? "" : fields.get(0);
        List<String> note = fields.size() < 2 ? List.of() : List.of(String.join(" ", fields.subList(1, fields.size())));
        page.endGrids();
        page.heading.keepOnlyIfOwn(
                page.heading.hasTitle() && VariantForms.find(page.lines.text(1)).isPresent());
        page.emit(
                found.form(),
                line.number(),
                parsed,
                new Details(name, CellText.solution(solution), note.isEmpty() ? note : LineFields.NOTE, note));
        page.lines.take(1);
        return true;
    }
}
