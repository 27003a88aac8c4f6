import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.jar.*;
import javax.tools.*;

// Reads a file's name and then its text, and writes bot.jar. Unlike javac, and like
// "java File.java", it lets the file be named unlike its classes.
class Compile {
    public static void main(String[] args) throws IOException {
        String[] input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n", 2);
        var source = new SimpleJavaFileObject(URI.create("bot:/Bot.java"), JavaFileObject.Kind.SOURCE) {
            public String getName() { return input[0]; }
            public CharSequence getCharContent(boolean lenient) { return input[1]; }
            public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        var classes = new TreeMap<String, ByteArrayOutputStream>();
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("bot:/Bot.class"), kind) {
                    public OutputStream openOutputStream() { return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream()); }
                };
            }
        };
        var messages = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        var options = List.of("-proc:none");
        if (!compiler.getTask(messages, files, null, options, null, List.of(source)).call()) System.exit(1);

        var parser = (JavacTask) compiler.getTask(messages, files, null, options, null, List.of(source));
        String main = mainClass(parser.parse().iterator().next());
        if (main == null) {
            messages.println(input[0] + ": there is no class in it");
            System.exit(1);
        }
        var manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", main);
        try (var jar = new JarOutputStream(new FileOutputStream("bot.jar"), manifest)) {
            for (var compiled : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(compiled.getKey().replace('.', '/') + ".class"));
                compiled.getValue().writeTo(jar);
            }
        }
    }

    // The first class that declares main, or else the first, which may inherit it.
    static String mainClass(CompilationUnitTree file) {
        String prefix = file.getPackageName() == null ? "" : file.getPackageName() + ".";
        String first = null;
        for (Tree declared : file.getTypeDecls()) {
            if (!(declared instanceof ClassTree)) continue;
            String name = prefix + ((ClassTree) declared).getSimpleName();
            if (first == null) first = name;
            for (Tree member : ((ClassTree) declared).getMembers()) {
                if (member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main")) return name;
            }
        }
        return first;
    }
}
