// Runs the classes beside it. life-harness.c describes the arguments and the protocol. In a package
// of its own, none of the solution's classes hides one that it uses.
package life;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;

class LifeDriver {
  static final List<String> GETTERS = List.of("matrix", "state", "board", "grid", "cells", "live");

  static String shape;
  static Method method;
  // Takes the board, if the method does not.
  static Constructor<?> holder;

  static String simplify(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  static boolean isInput(Type[] types) {
    if (shape.equals("rows"))
      return types.length == 2 && LifeValues.erase(types[1]) == Consumer.class
          && List.of(Supplier.class, Iterator.class).contains(LifeValues.erase(types[0]));
    return types.length == 1 && LifeValues.isTable(types[0], shape.equals("cells"));
  }

  // The board with its size. A method that gives a number is a helper for one cell.
  static boolean isSized(Method candidate) {
    Type[] types = candidate.getGenericParameterTypes();
    return shape.equals("board") && types.length == 3 && LifeValues.isTable(types[0], false)
        && types[1] == int.class && types[2] == int.class
        && !LifeValues.NUMBERS.contains(candidate.getReturnType());
  }

  static boolean choose(Method candidate, boolean isSized) {
    method = candidate;
    if (isSized) return isSized(method);
    if (isInput(method.getGenericParameterTypes())) return true;
    if (method.getParameterCount() == 0 && !shape.equals("rows"))
      for (Constructor<?> constructor : method.getDeclaringClass().getDeclaredConstructors())
        if (isInput(constructor.getGenericParameterTypes())) holder = constructor;
    return holder != null;
  }

  static boolean findMethod(List<String> names) throws Exception {
    String[] files = new File(".").list();
    List<Method> methods = new ArrayList<>();
    Arrays.sort(files);
    for (String file : files)
      if (file.endsWith(".class"))
        Collections.addAll(methods, Class.forName(file.replace(".class", ""), false,
            LifeDriver.class.getClassLoader()).getDeclaredMethods());
    for (boolean isSized : List.of(false, true))
      for (String name : names)
        for (Method m : methods)
          if (simplify(m.getName()).equals(name) && choose(m, isSized)) return true;
    return false;
  }

  static Object readState(Object owner) throws Exception {
    for (String getter : GETTERS) {
      List<String> names = List.of(getter, "get".concat(getter));
      for (Method m : owner.getClass().getDeclaredMethods())
        if (names.contains(simplify(m.getName())) && m.getParameterCount() == 0)
          return LifeValues.open(m).invoke(owner);
      for (Field field : owner.getClass().getDeclaredFields())
        if (names.contains(simplify(field.getName()))) return LifeValues.open(field).get(owner);
    }
    return null;
  }

  static Object call(Object... given) throws Exception {
    if (holder == null) {
      Object owner = Modifier.isStatic(method.getModifiers()) ? null
          : LifeValues.open(method.getDeclaringClass().getDeclaredConstructor()).newInstance();
      return method.invoke(owner, given);
    }
    Object owner = LifeValues.open(holder).newInstance(given), returned = method.invoke(owner);
    if (LifeValues.isTable(method.getGenericReturnType(), shape.equals("cells"))) return returned;
    return readState(owner.getClass().isInstance(returned) ? returned : owner);
  }

  // Gives the rows, and copies what is written into room that was made beforehand.
  static class Rows implements Supplier<int[]>, Iterator<int[]>, Consumer<int[]>,
      Callable<Object[]> {
    final int[][] rows;
    int[][] written;
    int read, count;

    Rows(int[][] rows) {
      this.rows = rows;
      written = new int[rows.length][rows[0].length];
    }

    public boolean hasNext() { return read < rows.length; }
    public int[] next() { return get(); }
    public int[] get() { return hasNext() ? rows[read++].clone() : null; }

    public void accept(int[] row) {
      if (count == written.length) written = Arrays.copyOf(written, 2 * count);
      if (written[count] == null || written[count].length != row.length)
        written[count] = new int[row.length];
      System.arraycopy(row, 0, written[count++], 0, row.length);
    }

    public Object[] call() throws Exception {
      LifeDriver.call(this, this);
      return new Object[] {count == written.length ? written : Arrays.copyOf(written, count), null};
    }
  }

  // The call gives the board afterwards, and what was returned.
  static Callable<Object[]> prepare(int[][] rows) throws Exception {
    if (shape.equals("rows")) return new Rows(rows);
    Type type = (holder != null ? holder : method).getGenericParameterTypes()[0];
    Object input = LifeValues.convert(rows, type);
    if (method.getParameterCount() == 3)
      return () -> new Object[] {input, call(input, rows.length, rows[0].length)};
    return () -> new Object[] {input, call(input)};
  }

  static String blame(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace())
      if (line == 0 && frame.getModuleName() == null && !frame.getClassName().startsWith("life."))
        line = Math.max(frame.getLineNumber(), 0);
    return "E " + line + " " + error.toString().replace("java.lang.", "").replace('\n', ' ');
  }

  static int[][] parse(String request) {
    StringTokenizer words = new StringTokenizer(request, "M ");
    int height = Integer.parseInt(words.nextToken());
    int[][] rows = new int[height][Integer.parseInt(words.nextToken())];
    for (int[] row : rows)
      for (int c = 0; c < row.length; c++) row[c] = Integer.parseInt(words.nextToken());
    return rows;
  }

  static String run(String request) {
    try {
      int[][] rows = parse(request);
      Object[] result = prepare(rows).call();
      if (shape.equals("cells")) return "R " + LifeValues.spell(result[1]) + "|-";
      return "R " + LifeValues.spell(result[0]) + "|" + LifeValues.spell(result[1]);
    } catch (Throwable error) {
      return blame(error);
    }
  }

  static String measure(String request) {
    PrintStream out = System.out, err = System.err;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    try {
      String readings = LifeMeter.measure(parse(request)), answer = run(request);
      return answer.startsWith("R") ? answer + "|" + readings : answer;
    } catch (Throwable error) {
      return blame(error);
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
    PrintStream answers = new PrintStream(new FileOutputStream("/dev/fd/4"), true, "UTF-8");

    shape = arguments[0];
    if (!findMethod(Arrays.asList(arguments).subList(1, arguments.length))) {
      answers.println("N");
      return;
    }
    method.setAccessible(true);
    boolean writesInPlace = holder == null && simplify(method.getName()).equals("gameoflife");
    answers.println(writesInPlace ? "OK" : "OK returns");
    for (String request; (request = requests.readLine()) != null; ) {
      String answer = request.startsWith("M") ? measure(request) : run(request);
      System.out.flush();
      answers.println(answer);
    }
  }
}
