// A bot for Snake Pit, Spampede and Dots. Copy it, and make it better. See bots.md.
//
//     snakepit simulate dots --players "exec:java Starter.java,easy"

import java.io.*;
import java.util.*;
import java.util.regex.*;

public class Starter {
    public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null; ) {
            Json state = Json.parse(line);
            if (state.get("type").text.equals("turn")) {
                // To debug, print to System.err.
                System.out.println(state.get("game").text.equals("dots") ? draw(state) : steer(state));
                System.out.flush();
            }
        }
    }

    static final List<String> WAYS = List.of("up", "down", "left", "right");
    static final int[] DOWN = {-1, 1, 0, 0}, ACROSS = {0, 0, -1, 1};

    /** Takes the shortest way to food, or else any step that is free. */
    static String steer(Json state) {
        char[][] map = state.get("map").texts().stream().map(String::toCharArray).toArray(char[][]::new);
        for (Json cell : state.get("food").items) map[cell.number(0)][cell.number(1)] = '@';
        for (Json snake : state.get("snakes").items)
            for (Json cell : snake.get("body").items) map[cell.number(0)][cell.number(1)] = '#';
        Json head = state.get("snakes").items.get(state.get("you").number()).get("body").items.get(0);
        List<String> moves = state.get("moves").texts();
        var queue = new ArrayDeque<int[]>(); // a row, a column, and the first move on the way there
        for (int way = 0; way < 4; way++)
            if (moves.contains(WAYS.get(way))) queue.add(new int[] {head.number(0) + DOWN[way], head.number(1) + ACROSS[way], way});
        String best = moves.get(0);
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            int r = at[0], c = at[1];
            if (r < 0 || r >= map.length || c < 0 || c >= map[r].length || ".@kq".indexOf(map[r][c]) < 0) continue;
            best = WAYS.get(at[2]);
            if (map[r][c] == '@') break;
            map[r][c] = '#';
            for (int way = 0; way < 4; way++) queue.add(new int[] {r + DOWN[way], c + ACROSS[way], at[2]});
        }
        return best;
    }

    /** Finishes a box, or else tries not to give one its third side. */
    static String draw(Json state) {
        var worth = new LinkedHashMap<String, Integer>();
        for (String move : state.get("moves").texts()) worth.put(move, 0);
        for (int r = 0; r < state.get("rows").number(); r++) {
            for (int c = 0; c < state.get("cols").number(); c++) {
                var missing = new ArrayList<>(List.of("h" + r + "," + c, "h" + (r + 1) + "," + c, "v" + r + "," + c, "v" + r + "," + (c + 1)));
                missing.retainAll(worth.keySet());
                for (String side : missing) worth.merge(side, missing.size() == 1 ? 10 : missing.size() == 2 ? -1 : 0, Integer::sum);
            }
        }
        return Collections.max(worth.keySet(), Comparator.comparing(worth::get));
    }

    /** As much of JSON as the game writes: its strings have no escapes. */
    static class Json {
        static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\[\\]{}]|[-+.\\w]+");
        String text;
        final List<Json> items = new ArrayList<>();
        final Map<String, Json> fields = new HashMap<>();

        Json get(String name) { return fields.get(name); }
        int number() { return Integer.parseInt(text); }
        int number(int index) { return items.get(index).number(); }

        List<String> texts() {
            var texts = new ArrayList<String>();
            for (Json item : items) texts.add(item.text);
            return texts;
        }

        static Json parse(String line) { return next(TOKEN.matcher(line)); }

        /** The next value, or null at the end of a list or an object. */
        static Json next(Matcher tokens) {
            if (!tokens.find() || "]}".contains(tokens.group())) return null;
            String token = tokens.group();
            Json value = new Json();
            if (token.equals("[")) for (Json item; (item = next(tokens)) != null; ) value.items.add(item);
            else if (token.equals("{")) for (Json name; (name = next(tokens)) != null; ) value.fields.put(name.text, next(tokens));
            else value.text = token.replace("\"", "");
            return value;
        }
    }
}
