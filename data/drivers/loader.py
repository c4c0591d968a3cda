"""Loads solution.py without its demo, and finds the function to call."""

import ast
import sys
from types import FunctionType, ModuleType
from typing import Any, Callable, Iterator, Optional

Function = Callable[..., Any]

SUPPLIED = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, sys, typing
from typing import *
from collections import *
from functools import *
from itertools import *
from bisect import *
from heapq import *
from math import *
from copy import deepcopy
del pow
"""
DEMO_WORDS = {"input", "stdin", "argv", "sleep", "exit", "quit", "main", "mainloop", "show"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
GETTERS = ("matrix", "state", "board", "grid", "cells", "live")

# What kept a statement from running, by each name that it would have set.
failures: dict[str, BaseException] = {}


def simplify(name: str) -> str:
    return name.replace("_", "").lower()


def find_words(tree: ast.AST) -> set[str]:
    return {node.id if isinstance(node, ast.Name) else node.attr for node in ast.walk(tree)
            if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load)}


def find_targets(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, DEFINITIONS):
        yield statement.name
        return
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            yield node.asname or node.name.split(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def is_demo(statement: ast.stmt, definitions: dict[str, ast.AST], names: list[str]) -> bool:
    """Whether it leads to the solution, to input or to waiting. Others may fill tables."""
    if (isinstance(statement, DEFINITIONS + IMPORTS)
            or isinstance(getattr(statement, "value", None), (ast.Lambda, ast.Name, ast.Attribute))
            or isinstance(statement, ast.Assign)
            and any(simplify(name) in names[:2] for name in find_targets(statement))):
        return False
    if isinstance(statement, ast.Try) and isinstance(statement.body[0], IMPORTS):
        return False
    if isinstance(statement, ast.While) and isinstance(statement.test, ast.Constant):
        return True
    if not definitions:
        return False
    words, seen = find_words(statement), set[str]()
    while fresh := (words & definitions.keys()) - seen:
        seen |= fresh
        words = words.union(*(find_words(definitions[name]) for name in fresh))
    # A helper for a table may have one of the less likely names.
    entry = min((names.index(simplify(name)) for name, node in definitions.items()
                 if simplify(name) in names and isinstance(node, ast.FunctionDef)), default=0)
    return any(word in DEMO_WORDS or simplify(word) == names[entry] for word in words)


def parse() -> ast.Module:
    with open("solution.py", encoding="utf-8") as file:
        source = file.read()
    try:
        return ast.parse(source, "solution.py")
    except IndentationError as error:
        # Methods that were copied without their class. Taking the indent off would move columns.
        if error.msg != "unexpected indent":
            raise
        try:
            tree = ast.increment_lineno(ast.parse("if 1:\n" + source, "solution.py"), -1)
        except SyntaxError as inner:
            inner.lineno = (inner.lineno or 1) - 1
            raise inner if inner.lineno >= (error.lineno or 0) else error
        tree.body[:1] = getattr(tree.body[0], "body")
        return tree


def load(names: list[str]) -> dict[str, Any]:
    """Raises SyntaxError only if the source has one."""
    tree = parse()
    flags = compile(tree, "solution.py", "exec").co_flags & 0x1000000  # future annotations
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = "solution.py"
    exec(SUPPLIED, vars(module))
    definitions: dict[str, ast.AST] = {
        node.name: node for top in tree.body for node in [top, *ast.iter_child_nodes(top)]
        if isinstance(node, DEFINITIONS)}
    for statement in tree.body:
        if is_demo(statement, definitions, names):
            continue
        try:
            exec(compile(ast.Module([statement], []), "solution.py", "exec", flags), vars(module))
        except (Exception, SystemExit) as error:
            # It may serve only the demo, as a missing package for pictures does.
            targets = list(find_targets(statement))
            if any(simplify(name) in (*names, "solution") for name in targets):
                raise RuntimeError from error
            if isinstance(statement, IMPORTS):
                # What is supplied must not stand in for it.
                for name in targets:
                    vars(module).pop(name, None)
            failures.update(dict.fromkeys(targets, error))
    return vars(module)


def takes(function: Any, count: int) -> bool:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    if not isinstance(function, FunctionType):
        return callable(function) and not isinstance(function, type)
    most = function.__code__.co_argcount
    has_rest = function.__code__.co_flags & 4
    return most - len(function.__defaults__ or ()) <= count and bool(count <= most or has_rest)


def read_state(instance: Any) -> Any:
    for getter in GETTERS:
        for name in dir(instance):
            if simplify(name) in (getter, "get" + getter):
                value = getattr(instance, name)
                return value() if callable(value) else value
    return None


def bind(owner: type, name: str, count: int) -> Optional[tuple[Function, bool]]:
    """The method as a function, and whether its instance holds the board."""
    method = getattr(owner, name)
    start = getattr(owner, "__init__")

    def advance(board: Any) -> Any:
        instance = owner(board)
        returned = getattr(instance, name)()
        if isinstance(returned, (list, tuple, set, frozenset)):
            return returned
        return read_state(returned if isinstance(returned, owner) else instance)

    if isinstance(vars(owner).get(name), (staticmethod, classmethod)):
        return (method, False) if takes(method, count) else None
    if takes(method, count + 1) and takes(start, 1):
        return lambda *given: getattr(owner(), name)(*given), False
    if count == 1 and takes(method, 1) and isinstance(start, FunctionType) and takes(start, 2):
        return advance, True
    return None


def find(scope: dict[str, Any], names: list[str], count: int) -> Optional[tuple[Function, bool]]:
    """A function of so many arguments, and whether what it returns counts."""
    methods = {name: value for name, value in scope.items() if isinstance(value, FunctionType)
               and value.__code__.co_varnames[:1] == ("self",)}
    classes = [value for value in scope.values()
               if isinstance(value, type) and value.__module__ == "solution"]
    classes.append(type("Solution", (), methods))
    for wanted in names:
        may_return = wanted != "gameoflife"
        for owner in classes:
            for name in dir(owner):
                if simplify(name) == wanted and (bound := bind(owner, name, count)):
                    return bound[0], may_return or bound[1]
        for name, value in scope.items():
            if simplify(name) == wanted and name not in methods and takes(value, count):
                return value, may_return
    return None


def find_sized(scope: dict[str, Any], names: list[str]) -> Optional[tuple[Function, bool]]:
    """One that takes the board's size too. Only the names tell it from a helper for one cell."""
    for name, value in scope.items():
        if simplify(name) in names and isinstance(value, FunctionType) and takes(value, 3):
            size = "".join(value.__code__.co_varnames[1:2]).lower()
            if size.endswith("rows") or size in ("m", "h", "height"):
                return (lambda board: value(board, len(board), len(board[0])),
                        simplify(name) != "gameoflife")
    return None
