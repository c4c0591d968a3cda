// Turns tables of numbers into the types that a solution declares, and back.
package life;

import java.lang.reflect.*;
import java.util.*;

class LifeValues {
  static final List<Class<?>> NUMBERS =
      List.of(int.class, Integer.class, long.class, Long.class, boolean.class, Boolean.class);

  static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }

  static Class<?> erase(Type type) {
    if (type instanceof ParameterizedType) type = ((ParameterizedType) type).getRawType();
    return type instanceof Class ? (Class<?>) type : Object.class;
  }

  // Of an array or a collection, or else null.
  static Type getElement(Type type) {
    if (type instanceof ParameterizedType && Collection.class.isAssignableFrom(erase(type)))
      return ((ParameterizedType) type).getActualTypeArguments()[0];
    return erase(type).getComponentType();
  }

  // The constructor of a class for points, or null.
  static Constructor<?> findPair(Type type) {
    for (Constructor<?> constructor : erase(type).getDeclaredConstructors())
      if (constructor.getParameterCount() == 2
          && NUMBERS.containsAll(List.of(constructor.getParameterTypes())))
        return constructor;
    return null;
  }

  static boolean isTable(Type type, boolean ofCells) {
    Type row = getElement(type);
    if (row == null) return false;
    if (getElement(row) != null) return NUMBERS.contains(getElement(row));
    return ofCells && (row == String.class || findPair(row) != null);
  }

  static Object convert(Object value, Type type) throws Exception {
    Class<?> kind = erase(type);
    if (value instanceof Integer) {
      int number = (Integer) value;
      if (kind == boolean.class || kind == Boolean.class) return number != 0;
      return kind == long.class || kind == Long.class ? (Object) (long) number : value;
    }
    if (kind == int[].class) return ((int[]) value).clone();
    if (kind == String.class) return Array.get(value, 0) + "," + Array.get(value, 1);

    Type element = getElement(type);
    if (element == null)
      return open(findPair(type)).newInstance(Array.get(value, 0), Array.get(value, 1));

    int length = Array.getLength(value);
    Object array = Array.newInstance(kind.isArray() ? erase(element) : Object.class, length);
    for (int i = 0; i < length; i++) Array.set(array, i, convert(Array.get(value, i), element));
    if (kind.isArray()) return array;
    List<Object> items = Arrays.asList((Object[]) array);
    return Set.class.isAssignableFrom(kind) ? new HashSet<>(items) : new ArrayList<>(items);
  }

  static List<Object> list(Object value) throws Exception {
    List<Object> items = new ArrayList<>();
    if (value instanceof Collection) items.addAll((Collection<?>) value);
    else if (value instanceof String)
      for (String word : ((String) value).split(",")) items.add(Long.valueOf(word.trim()));
    else if (value.getClass().isArray())
      for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
    else
      for (Field field : value.getClass().getDeclaredFields())
        if (!Modifier.isStatic(field.getModifiers())) items.add(open(field).get(value));
    return items;
  }

  static String spell(Object table) {
    if (!(table instanceof Collection || table instanceof Object[])) return "-";
    try {
      List<Object> rows = list(table);
      int columns = rows.isEmpty() ? 2 : list(rows.get(0)).size();
      StringBuilder text = new StringBuilder().append(rows.size()).append(' ').append(columns);
      for (Object row : rows) {
        List<Object> cells = list(row);
        if (cells.size() != columns) return "-";
        for (Object cell : cells)
          text.append(' ').append(cell instanceof Boolean ? ((Boolean) cell ? 1 : 0)
                                                          : ((Number) cell).longValue());
      }
      return text.toString();
    } catch (Exception error) {
      return "-";
    }
  }
}
