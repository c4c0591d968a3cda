// Runs the classes beside it on boards. life-runner.c describes the protocol.

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

class LifeDriver {
  static final List<String> NAMES =
      List.of("gameOfLife", "game_of_life", "next_generation", "nextGeneration");

  static Method findMethod() throws Exception {
    for (String name : NAMES)
      for (String file : new File(".").list((folder, n) -> n.endsWith(".class")))
        for (Method method : Class.forName(file.replace(".class", ""), false,
                                           LifeDriver.class.getClassLoader()).getDeclaredMethods())
          if (method.getName().equals(name)
              && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class}))
            return method;
    return null;
  }

  static Object call(Method method, int[][] board) throws Exception {
    Object owner = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    method.setAccessible(true);
    return method.invoke(owner, (Object) board);
  }

  static String blame(Throwable error) {
    Throwable cause = error.getCause() != null ? error.getCause() : error;
    int line = 0;
    for (StackTraceElement frame : cause.getStackTrace())
      if (line == 0 && frame.getModuleName() == null && !frame.getClassName().equals("LifeDriver"))
        line = Math.max(frame.getLineNumber(), 0);
    return "E " + line + " " + cause.toString().replace("java.lang.", "").replace('\n', ' ');
  }

  static String spell(Object value) {
    if (!(value instanceof int[][]) || ((int[][]) value).length == 0) return "-";
    int[][] board = (int[][]) value;
    StringBuilder cells = new StringBuilder();
    for (int[] row : board) {
      if (row == null || row.length != board[0].length) return "-";
      for (int cell : row) cells.append(' ').append(cell);
    }
    return board.length + " " + board[0].length + cells;
  }

  static String run(Method method, String[] words) {
    int[][] board = new int[Integer.parseInt(words[0])][Integer.parseInt(words[1])];
    int next = 2;
    for (int[] row : board)
      for (int c = 0; c < row.length; c++) row[c] = Integer.parseInt(words[next++]);
    try {
      Object returned = call(method, board);
      return "R " + spell(board) + "|" + spell(returned);
    } catch (Throwable error) {
      return blame(error);
    }
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
    PrintStream answers = new PrintStream(new FileOutputStream("/dev/fd/4"), true, "UTF-8");
    Method method = findMethod();

    answers.println(method != null ? "OK" : "N");
    for (String request; method != null && (request = requests.readLine()) != null; ) {
      String answer = run(method, request.split(" "));
      System.out.flush();
      answers.println(answer);
    }
  }
}
