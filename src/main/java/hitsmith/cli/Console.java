package hitsmith.cli;

import java.io.PrintWriter;

/** Results go to standard output, and everything else to standard error. */
record Console(PrintWriter out, PrintWriter err) {
    void print(String text) {
        out.print(text);
    }

    void line(String text) {
        out.print(text + "\n");
    }

    void note(String text) {
        err.println(text);
        flush();
    }

    void warn(String text) {
        note("warning: " + text);
    }

    void fail(String text) {
        note("hitsmith: " + text);
    }

    void flush() {
        out.flush();
        err.flush();
    }
}
