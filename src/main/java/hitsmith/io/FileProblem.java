package hitsmith.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file that cannot be read or written. The message is one line, fit to show to the user. */
public final class FileProblem extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FileProblem(Path file, String cause) {
        super(oneLine(file + ": " + cause));
    }

    public FileProblem(Path file, String place, String cause) {
        this(file, place.isEmpty() ? cause : place + ": " + cause);
    }

    /** Puts a failure of the file system in plain words. */
    public static FileProblem of(Path file, String doing, IOException failure) {
        String cause = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            cause = "there is no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission is denied";
        } else if (failure instanceof FileAlreadyExistsException exists) {
            cause = exists.getFile() + " is a file, where a folder is needed";
        }
        FileProblem problem =
                new FileProblem(file, "cannot be " + doing, requireNonNullElse(cause, "the disk refused"));
        problem.initCause(failure);
        return problem;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s*\\p{Cntrl}+\\s*", " ");
    }
}
