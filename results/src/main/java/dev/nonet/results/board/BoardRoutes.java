package dev.nonet.results.board;

import dev.nonet.core.game.GameText;
import dev.nonet.core.game.Referee;
import dev.nonet.core.game.Turn;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.TooManyRequestsResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** {@code /api/v1/board/}. Each request's body and work are bounded, and so is the number served at once. */
public final class BoardRoutes {
    private static final String ROOT = "/api/v1/board/";
    private static final int LARGEST_JSON = GameText.MOST_CHARACTERS + (1 << 14);
    private static final int LARGEST_FILE = 8 << 20;

    /** Hard hints must not take every core from the collections. */
    private static final int AT_ONCE = 4;

    private static final int LONGEST_WAIT_SECONDS = 20;

    private final Semaphore seats = new Semaphore(AT_ONCE, true);

    public BoardRoutes() {}

    public void addTo(RoutesConfig routes) {
        routes.post(ROOT + "move", seated(BoardRoutes::move));
        routes.post(ROOT + "read", seated(BoardRoutes::read));
        routes.post(ROOT + "write", seated(BoardRoutes::write));
    }

    private static void move(Context context) throws IOException {
        Referee referee = new Referee();
        Turn turn = Moves.make(new Request(body(context, LARGEST_JSON)), referee);
        context.json(TurnView.of(turn, referee.verdict(turn.game().sheet())));
    }

    private static void read(Context context) throws IOException {
        String index = context.queryParam("index");
        if (index != null && !index.matches("[1-9]\\d{0,5}")) {
            throw new BadRequestResponse("index: use a whole number from 1 to 999999");
        }
        context.json(PuzzleText.read(body(context, LARGEST_FILE), index == null ? 1 : Integer.parseInt(index)));
    }

    private static void write(Context context) throws IOException {
        context.json(PuzzleText.write(new Request(body(context, LARGEST_JSON))));
    }

    /** Reads the stream itself, because a chunked body states no length. */
    private static byte[] body(Context context, int limit) throws IOException {
        byte[] body = context.bodyInputStream().readNBytes(limit + 1);
        if (body.length > limit) {
            throw new ContentTooLargeResponse("the body is longer than " + limit + " bytes");
        }
        return body;
    }

    private Handler seated(Handler handler) {
        return context -> {
            if (!seats.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw new TooManyRequestsResponse("the board is busy with other players; try again");
            }
            try {
                handler.handle(context);
            } finally {
                seats.release();
            }
        };
    }
}
