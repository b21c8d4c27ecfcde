package dev.nonet.core.internal.links;

import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.Removals;
import dev.nonet.core.internal.board.Rung;
import dev.nonet.core.logic.step.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rung for chains of one length: the best of them, under the name of its {@link Shape}. */
public final class StrongLinks implements Rung {
    private final LinkSearch search;
    private final List<Shape> shapes;
    private final Removals removals = new Removals();

    /** The shapes cover every chain of the length, and the easiest comes first. */
    private StrongLinks(int length, Shape... shapes) {
        search = new LinkSearch(length);
        this.shapes = List.of(shapes);
    }

    public static Rung two() {
        return new StrongLinks(2, new Skyscraper(), new TwoStringKite(), new TurbotFish(), new EmptyRectangle());
    }

    public static Rung three() {
        return new StrongLinks(3, new LongerLinks(Technique.THREE_STRONG_LINKS));
    }

    public static Rung four() {
        return new StrongLinks(4, new LongerLinks(Technique.FOUR_STRONG_LINKS));
    }

    @Override
    public Technique easiest() {
        return shapes.get(0).technique();
    }

    @Override
    public @Nullable Deduction find(LogicBoard board) {
        LinkChain chain = search.best(board);
        if (chain == null) {
            return null;
        }
        Shape shape =
                shapes.stream().filter(each -> each.fits(chain)).findFirst().orElseThrow();
        removals.fromCells(chain.victims(), chain.digit());
        return Deduction.removing(
                shape.technique(),
                easiest().baseRating() + chain.surcharge(),
                removals.take(),
                step -> chain.tell(step.say(shape.introduce(chain))));
    }
}
