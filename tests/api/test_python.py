"""The library as Python sees it. use-installed says where it is."""

import copy
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import gi
import numpy

gi.require_version("Life", "1")
from gi.repository import GLib, Life  # noqa: E402

GLIDER = Life.Board.from_text("bo$2bo$3o!")
ACORN = Life.Board.from_text("bo$3bo$2o2b3o!")
SEEDS = Life.Board.from_rows([[1, 1, 0], [0, 1, 1], [1, 0, 1]], "B2/S")


def double(board: Life.Board, times: int) -> Life.Board:
    for power in range(2, 2 + times):
        board = board.overlay(board.translate(2**power, 0))
        board = board.overlay(board.translate(0, 2**power))
    return board


class Boards(unittest.TestCase):
    def test_cells(self) -> None:
        self.assertEqual(list(GLIDER), [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
        self.assertEqual(Life.Board(GLIDER), GLIDER)
        self.assertIn((1, 0), GLIDER)
        self.assertEqual(GLIDER.with_cells([(1, 0, 0), (9, 9)])[1, 0], 0)
        self.assertFalse(Life.Board())
        self.assertEqual(GLIDER.get_box(), Life.Rect(width=3, height=3))
        wire = Life.Board([(0, 0, 1), (1, 0, 3)], "WireWorld")
        self.assertEqual(Life.Board(wire), wire)

    def test_names(self) -> None:
        for board, names in (GLIDER, ("Glider", None)), (ACORN, (None, "Acorn")):
            identity = board.identify()
            self.assertEqual((identity.get_name(), identity.get_start_name()), names)

    def test_comparing(self) -> None:
        blinker = Life.Board.from_text("3o!")
        self.assertEqual(len({blinker.advance(n) for n in range(6)}), 2)
        self.assertNotEqual(blinker, blinker.with_rule("HighLife"))
        self.assertNotEqual(blinker, "3o!")
        self.assertFalse(blinker != blinker.advance(2))

    def test_rows(self) -> None:
        rows = [[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]]
        board = Life.Board.from_rows(rows, edges="dead")
        self.assertIn("B3/S23:P3,4", repr(board))
        self.assertEqual(board.to_rows(), rows)
        self.assertEqual(board.advance().to_rows(), [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]])
        self.assertEqual(board.to_rows((-1, 2, 3, 1)), [[0, 1, 1]])
        self.assertEqual(Life.Board.from_rows(board.to_buffer()), GLIDER)
        self.assertEqual(Life.Board.from_bytes(GLIDER.to_bytes((0, 0, 3, 3)), 3, 3), GLIDER)
        self.assertEqual(Life.Board.from_rows([]).to_rows(), [])

    def test_numpy(self) -> None:
        cells = numpy.random.default_rng(1).integers(0, 2, (70, 45))
        total = sum(numpy.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
        expected = (total == 3) | (total == 4) & (cells == 1)
        for array, result in (cells, expected), (cells.T == 1, expected.T):
            board = Life.Board.from_rows(array, edges="wrap").advance()
            self.assertTrue(numpy.array_equal(numpy.asarray(board), result))
        self.assertEqual(numpy.asarray(Life.Board()).shape, (0, 0))

    def test_beyond_64_bits(self) -> None:
        blocks = double(Life.Board.from_text("2o$2o!"), 40)
        self.assertEqual(blocks.advance(100).get_population(), 2**82)
        self.assertEqual(Life.Board.from_text(str(blocks)), blocks)
        self.assertRaises(GLib.Error, list, blocks)
        self.assertRaises(GLib.Error, blocks.to_rows)

    def test_pickling(self) -> None:
        torus = Life.Board.from_rows([[0, 2, 1], [1, 0, 0]], "345/2/4", "wrap").with_generation(9)
        for board in GLIDER.translate(-7, 10**15), torus, Life.Board():
            for twin in pickle.loads(pickle.dumps(board)), copy.deepcopy(board):
                self.assertEqual((twin, twin.get_generation()), (board, board.get_generation()))

    def test_picture(self) -> None:
        for board, n_squares in (GLIDER, 5), (GLIDER.overlay(GLIDER.translate(10**12, 0)), 2):
            path = ElementTree.fromstring(board._repr_svg_())[1]
            self.assertEqual(path.attrib["d"].count("M"), n_squares)

    def test_mistakes(self) -> None:
        self.assertRaises(ValueError, Life.Board.from_rows, [[1, 0], [1]])
        self.assertRaises(ValueError, Life.Board.from_rows, numpy.array([[0.5]]))
        self.assertRaises(TypeError, Life.Board, GLIDER.to_rows())
        self.assertRaises(TypeError, Life.Board, numpy.asarray(GLIDER))
        self.assertRaises(ValueError, Life.Board.from_text, "3o\0$3o!")
        self.assertFalse(hasattr(GLIDER, "unref"))
        with self.assertRaisesRegex(GLib.Error, "hashlife"):
            Life.Run(GLIDER, "quick")
        self.assertRaises(TypeError, Life.Board, "3o!")
        self.assertRaises(ValueError, GLIDER.advance, -1)
        self.assertRaises(TypeError, GLIDER.advance, 1.5)
        with self.assertRaises(GLib.Error) as caught:
            Life.Board.from_rows([[2]])
        self.assertEqual(caught.exception.code, Life.Error.MALFORMED)

    def test_files(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "glider.rle.gz")
            Life.Pattern(GLIDER, "Gleiter ü").save(path)
            pattern = pickle.loads(pickle.dumps(Life.Pattern.load(path)))
        self.assertEqual((pattern.get_board(), pattern.get_name()), (GLIDER, "Gleiter ü"))


class LongCalls(unittest.TestCase):
    def interrupt(self, call: Callable[[], object]) -> None:
        """The timer's thread can only send it if the call lets other threads run."""
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        self.assertRaises(KeyboardInterrupt, call)

    def test_board(self) -> None:
        self.interrupt(lambda: SEEDS.advance(10**9))
        self.interrupt(lambda: SEEDS.identify(10**9))

    def test_run_goes_on(self) -> None:
        run = Life.Run(GLIDER, "bit-parallel")
        run.advance()
        self.interrupt(lambda: run.advance(10**15))
        run.advance(4)
        board = run.dup_board()
        self.assertEqual(board, GLIDER.advance(board.get_generation()))

    def test_search_goes_on(self) -> None:
        search, whole = Life.Search("life"), Life.Search("life")
        self.interrupt(lambda: search.run(10**12))
        search.run(10)
        whole.run(search.get_n_soups())
        self.assertEqual(repr(list(search)), repr(list(whole)))


class Translations(unittest.TestCase):
    def test_own_domain(self) -> None:
        program = ("import gi, locale; locale.setlocale(locale.LC_ALL, '');"
                   "gi.require_version('Life', '1'); from gi.repository import Life;"
                   "print(Life.Board.from_text('3o!').identify())")
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder}/de_DE.UTF-8"],
                           check=True)
            german = os.environ | {"LOCPATH": folder, "LC_ALL": "de_DE.UTF-8"}
            output = subprocess.check_output([sys.executable, "-c", program], env=german, text=True)
        self.assertIn("Oszillator", output)


if __name__ == "__main__":
    unittest.main()
