package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Bits;
import dev.nonet.core.internal.board.Deduction;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.WorkBudget;
import java.util.Arrays;
import java.util.List;

/**
 * Follows one assumption and fills a {@link Trail}, in the order that the scale prescribes: breadth first, and a waiting
 * true node always before a false one.
 *
 * <pre>
 * signs[candidate]    FALSE, UNKNOWN or TRUE, as far as the trail has come
 * open[constraint]    | MET | the members that are not erased: 9 bits |
 * </pre>
 *
 * <p>The CPU cannot predict whether a node is new, so the hot loops work that out by arithmetic, and seldom branch.
 */
final class Propagation {
    private static final byte FALSE = 0;
    private static final byte UNKNOWN = 1;
    private static final byte TRUE = 2;

    /** The constraint has its true node, or is one that the reach ignores. */
    private static final int MET = Bits.ALL + 1;

    private static final int WORK_TO_START = 4;
    private static final byte[] ALL_UNKNOWN = new byte[Geometry.CANDIDATES];

    /** 1 for a value of {@code open} that forces its one member, and else 0. */
    private static final byte[] FORCES = new byte[2 * MET];

    static {
        Arrays.fill(ALL_UNKNOWN, UNKNOWN);
        for (int place = 0; place < 9; place++) {
            FORCES[1 << place] = 1;
        }
    }

    private final WorkBudget work;
    private final Nesting nesting;
    private final Rivals rivals = new Rivals();
    private final Ancestries ancestries = new Ancestries();
    private final byte[] signs = new byte[Geometry.CANDIDATES];
    private final short[] openAtStart = new short[Geometry.CONSTRAINTS];
    private final short[] open = new short[Geometry.CONSTRAINTS];

    /** For each false candidate that has been followed, its entry. */
    private final short[] followedAt = new short[Geometry.CANDIDATES];

    /** The board that inner techniques see. It is brought up to date only for them. */
    private final LogicBoard working = new LogicBoard();

    private boolean workingIsStale;
    private LogicBoard source = working;
    private List<InnerTechnique> innerTechniques = List.of();
    private boolean erases;
    private Trail trail = new Trail();
    private int limit;

    /** The last entry whose cost is below the limit. */
    private int lastCheap;

    Propagation(WorkBudget work, Nesting nesting) {
        this.work = work;
        this.nesting = nesting;
    }

    /** Sets the board, which must not change while trails are made on it. */
    void start(LogicBoard board, Reach reach) {
        source = board;
        innerTechniques = reach.innerTechniques();
        erases = reach.erases();
        working.copyFrom(board);
        rivals.restart(board, reach.firstSide());
        for (int constraint = 0; constraint < Geometry.CONSTRAINTS; constraint++) {
            openAtStart[constraint] = (short) board.open(constraint);
        }
        Arrays.fill(openAtStart, 0, reach.firstSide() * Cells.COUNT, (short) MET);
    }

    /** Fills the trail. It may stop early, once no further node could cost less than {@code costLimit}. */
    void follow(int assumption, int costLimit, Trail target) {
        trail = target;
        limit = costLimit;
        lastCheap = 0;
        System.arraycopy(ALL_UNKNOWN, 0, signs, 0, signs.length);
        System.arraycopy(openAtStart, 0, open, 0, open.length);
        signs[Nodes.candidate(assumption)] = Nodes.affirms(assumption) ? TRUE : FALSE;
        trail.start(assumption);
        ancestries.restart();
        if (!Nodes.affirms(assumption) || followTrue(0)) {
            int next = 0;
            while (followFalseNodes(next)) {
                next = trail.count();
                if (innerTechniques.isEmpty() || !addInnerFinds()) {
                    break;
                }
            }
        }
        trail.finish();
        work.spend(trail.count() + WORK_TO_START);
    }

    /** Empties both queues, and returns false if the trail ends before that. */
    private boolean followFalseNodes(int first) {
        boolean alone = innerTechniques.isEmpty();
        Trail along = trail;
        for (int entry = first; entry < along.count(); entry++) {
            if (alone && entry > lastCheap) {
                return false;
            }
            int node = along.node(entry);
            int forcing = Nodes.affirms(node) ? 0 : followFalse(entry, Nodes.candidate(node));
            if (forcing != 0 && !followForced(entry, forcing)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the sides, as bits, on which the false candidate leaves one member. */
    private int followFalse(int entry, int candidate) {
        followedAt[candidate] = (short) entry;
        short[] members = open;
        int kept = erases ? 0 : Bits.ALL;
        int forcing = 0;
        for (int side = 0; side < Geometry.SIDES; side++) {
            int membership = Geometry.membership(candidate, side);
            int constraint = membership >> 9;
            int before = members[constraint];
            int others = before & ~(membership & Bits.ALL);
            members[constraint] = (short) (others | (before & kept));
            forcing |= FORCES[others] << side;
        }
        return forcing;
    }

    /** Adds and follows the true nodes on these sides of a false entry. Returns false at a contradiction. */
    private boolean followForced(int entry, int sides) {
        int candidate = Nodes.candidate(trail.node(entry));
        int firstTrue = trail.count();
        for (int left = sides; left != 0; left = Bits.rest(left)) {
            int constraint = Geometry.constraintOn(candidate, Bits.first(left));
            int last = open[constraint] & ~Geometry.bitOn(candidate, Bits.first(left));
            int forced = Geometry.member(constraint, Bits.first(last));
            if (signs[forced] != TRUE && !addTrue(forced, constraint, source.open(constraint) & ~last, entry)) {
                return false;
            }
        }
        for (int waiting = firstTrue, end = trail.count(); waiting < end; waiting++) {
            if (!followTrue(waiting)) {
                return false;
            }
        }
        return true;
    }

    /** {@code erased} are the constraint's other members, of which {@code lastParent} was followed last. */
    private boolean addTrue(int candidate, int constraint, int erased, int lastParent) {
        int entry = trail.count();
        if (erases) {
            ancestries.start(entry);
            inherit(entry, constraint, erased);
        }
        boolean oneParent = Bits.rest(erased) == 0;
        int size = oneParent ? trail.size(lastParent) + 1 : ancestries.size(entry);
        int cost = oneParent ? trail.cost(lastParent) + 1 : size + ancestries.innerComplexity(trail, entry);
        if (signs[candidate] == FALSE) {
            trail.addContradiction(Nodes.isTrue(candidate), constraint, size, cost);
            return false;
        }
        signs[candidate] = TRUE;
        trail.add(Nodes.isTrue(candidate), constraint, size, cost);
        lastCheap = cost < limit ? entry : lastCheap;
        return true;
    }

    private boolean followTrue(int entry) {
        Trail into = trail;
        int candidate = Nodes.candidate(into.node(entry));
        for (int side = 0; side < Geometry.SIDES; side++) {
            int constraint = Geometry.constraintOn(candidate, side);
            open[constraint] = (short) (open[constraint] | MET);
        }
        short[] lists = rivals.lists();
        byte[] known = signs;
        int count = into.count();
        for (int i = rivals.start(candidate), end = rivals.end(candidate); i < end; i++) {
            int rival = lists[i];
            int sign = known[rival];
            into.draft(count, Nodes.isFalse(rival), entry);
            if (sign == TRUE) {
                into.keepDrafts(count);
                into.addContradiction(Nodes.isFalse(rival), entry, into.size(entry) + 1, into.cost(entry) + 1);
                return false;
            }
            known[rival] = FALSE;
            count += sign;
        }
        if (count > into.count() && into.cost(entry) + 1 < limit) {
            lastCheap = count - 1;
        }
        into.keepDrafts(count);
        return true;
    }

    /** Adds what the first inner technique that has anything finds, and returns whether it is worth going on. */
    private boolean addInnerFinds() {
        int before = trail.count();
        workingIsStale = true;
        Nesting.Finds finds = nesting.on(open, source.emptyCells());
        for (int turn = 0; turn < innerTechniques.size(); turn++) {
            List<InnerFind> innerFinds = finds.of(innerTechniques.get(turn), this::working);
            for (int i = 0; i < innerFinds.size(); i++) {
                addInnerFind(innerFinds.get(i), before);
            }
            if (trail.count() > before) {
                // Once every technique has had its turn, any later find rests on this round, and costs more.
                return turn < innerTechniques.size() - 1 || lastCheap >= before;
            }
        }
        return false;
    }

    private LogicBoard working() {
        if (workingIsStale) {
            working.copyCandidatesFrom(open);
            workingIsStale = false;
        }
        return working;
    }

    private void addInnerFind(InnerFind innerFind, int entriesBefore) {
        int cause = 0;
        for (int candidate : innerFind.deduction().removed()) {
            int entry = trail.count();
            if (signs[candidate] == FALSE) {
                continue;
            }
            ancestries.start(entry);
            for (int premise : innerFind.deduction().premises()) {
                int constraint = Deduction.constraintOf(premise);
                inherit(entry, constraint, source.open(constraint) & ~open[constraint] & premise);
            }
            int size = ancestries.size(entry);
            if (size == 1) {
                return; // It owes nothing to the assumption.
            }
            cause = cause < 0 ? cause : trail.use(innerFind, entriesBefore);
            int cost = size + ancestries.innerComplexity(trail, entry) + innerFind.complexity();
            signs[candidate] = FALSE;
            trail.add(Nodes.isFalse(candidate), cause, size, cost);
            lastCheap = cost < limit ? entry : lastCheap;
            if (innerFind.complexity() > 0) {
                ancestries.markInnerChain(entry);
            }
            work.spend(innerFind.deduction().premises().length);
        }
    }

    /** Adds to the entry's ancestry those of the false nodes of these members of the constraint. */
    private void inherit(int entry, int constraint, int members) {
        for (int left = members; left != 0; left = Bits.rest(left)) {
            ancestries.inherit(trail, entry, followedAt[Geometry.member(constraint, Bits.first(left))]);
        }
    }
}
