// Calls a function in Java. ../mod.rs describes what it reads and writes.
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

final class HanoiHarness {
    interface Call {
        Object apply(int[] numbers) throws Throwable;
    }

    static void run(Call call) throws Throwable {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        List<String> lines = new ArrayList<>();
        for (String line = in.readLine(); line != null; line = in.readLine()) lines.add(line);
        for (String line : lines) {
            String[] words = line.split(" ");
            int[] numbers = new int[words.length];
            for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
            write("OUTPUT_PATH", "", false);
            note("calling");
            Object answer = call.apply(numbers);
            note("returned");
            write("OUTPUT_PATH", json(answer) + "\n", false);
        }
    }

    static void note(String kind, Object... values) {
        StringJoiner line = new StringJoiner("\t", "", "\n").add(kind);
        for (Object value : values) line.add(json(value));
        write("NOTES_PATH", line.toString(), true);
    }

    private static String json(Object value) {
        if (value instanceof String) return "\"" + value + "\"";
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(json(item));
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i)));
        } else {
            return String.valueOf(value);
        }
        return items.toString();
    }

    private static void write(String variable, String text, boolean appends) {
        try (OutputStream file = new FileOutputStream(System.getenv(variable), appends)) {
            file.write(text.getBytes("UTF-8"));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
