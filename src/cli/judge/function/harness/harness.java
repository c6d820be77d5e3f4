// Calls a function in Java. ../mod.rs describes what it reads and writes.
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

final class __JudgeHarness {
    interface Call {
        Object apply(int[] numbers) throws Throwable;
    }

    // Three lists that note the first time that a disk lands on a smaller one.
    static final class Lists {
        final List<Integer> a = new Peg(), b = new Peg(), c = new Peg();
        private int moves;
        private boolean hasBadMove;

        Lists(int[] disks) {
            for (int disk : disks) a.add(disk);
            moves = 0;
        }

        Object result() {
            note("lists", a, b, c);
            return c;
        }

        private final class Peg extends ArrayList<Integer> {
            private static final long serialVersionUID = 1;

            @Override
            public boolean add(Integer disk) {
                return watched(super.add(disk));
            }

            @Override
            public void add(int index, Integer disk) {
                super.add(index, disk);
                watched(true);
            }

            @Override
            public boolean addAll(Collection<? extends Integer> disks) {
                return watched(super.addAll(disks));
            }

            private boolean watched(boolean hasGrown) {
                if (hasGrown) moves++;
                for (int i = 1; i < size() && !hasBadMove; i++) {
                    hasBadMove = get(i - 1) != null && get(i) != null && get(i - 1) < get(i);
                    if (hasBadMove) note("bad-move", moves, a, b, c);
                }
                return hasGrown;
            }
        }
    }

    // Where the site ignores what the function prints, that should cost no system call either.
    private static final class Nowhere extends OutputStream {
        @Override
        public void write(int single) {}

        @Override
        public void write(byte[] bytes, int start, int length) {}
    }

    static void run(boolean readsOutput, Call call) throws Throwable {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        List<String> lines = new ArrayList<>();
        for (String line = in.readLine(); line != null; line = in.readLine()) lines.add(line);
        if (!readsOutput) System.setOut(new PrintStream(new Nowhere()));
        Object answer = null;
        for (String line : lines) {
            String[] words = line.split(" ");
            int[] numbers = new int[words.length];
            for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
            note("calling");
            answer = call.apply(numbers);
            note("returned");
        }
        write("OUTPUT_PATH", json(answer) + "\n");
    }

    private static void note(String kind, Object... values) {
        StringJoiner line = new StringJoiner("\t", "", "\n").add(kind);
        for (Object value : values) line.add(json(value));
        write("NOTES_PATH", line.toString());
    }

    private static String json(Object value) {
        if (value instanceof String) return quoted((String) value);
        if (value == null || value instanceof Number) return String.valueOf(value);
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(json(item));
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i)));
        } else {
            // Its own text could pass for a list.
            return "<" + value.getClass().getSimpleName() + ">";
        }
        return items.toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') {
                json.append('\\').append(c);
            } else if (c == '\n') {
                json.append("\\n");
            } else if (c < ' ') {
                json.append(String.format("\\u%04x", (int) c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }

    private static void write(String variable, String text) {
        try (OutputStream file = new FileOutputStream(System.getenv(variable), true)) {
            file.write(text.getBytes("UTF-8"));
        } catch (IOException cause) {
            System.err.println("\n__judge cannot write: " + cause.getMessage());
            System.exit(1);
        }
    }
}
