"""The Help menu: the manual, the keys, and what the program is made of."""

import html
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QTextBrowser, QWidget

from explorer import __version__
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import named
from ui.toolkit.widgets.dialogs import Dialog, Standard
from ui.workspace.window.main_window import MainWindow

Section = tuple[str, list[tuple[str, str]]]


def add_help(window: MainWindow, presenting: Sequence[QAction]) -> None:
    keys = Command(window, tr("Keys"), lambda: _show_keys(window, presenting), keys=["Shift+F1"])
    manual = Command(window, tr("Manual"), lambda: _show_manual(window), keys=["F1"])
    about = Command(window, tr("About Search Explorer"), lambda: _show_about(window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    window.menus.add("help", manual, keys, about)


def _show_manual(window: MainWindow) -> None:
    """It stays open beside the work, and comes back on the page where it was closed."""
    from ui.shell.manual.browser import ManualBrowser

    browser = window.findChild(ManualBrowser) or ManualBrowser(window)
    browser.show()
    browser.raise_()
    browser.activateWindow()


def key_sections(window: MainWindow, presenting: Sequence[QAction]) -> list[Section]:
    menus = window.menus.menus.values()
    sections = [(menu.menuAction().iconText(), list(_keys(menu.actions()))) for menu in menus]
    listed = {row for _, rows in sections for row in rows}
    for panel in window.workspace.sidebar.visible_panels():
        rows = [row for row in _keys(panel.widget.actions()) if row not in listed]
        sections.append((panel.title, rows))
    sections.append((tr("While presenting"), list(_keys(presenting))))
    return [(title, rows) for title, rows in sections if rows]


def _keys(actions: Iterable[QAction]) -> Iterator[tuple[str, str]]:
    for action in actions:
        if isinstance(menu := action.menu(), QMenu):
            yield from _keys(menu.actions())
        # Qt also binds keys such as F14 and Undo, which few keyboards have.
        if keys := [key for key in action.shortcuts() if key[0].key() <= Qt.Key.Key_F12]:  # type: ignore[index]
            names = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
            yield action.iconText(), "   ".join(dict.fromkeys(names))


def _show_keys(window: MainWindow, presenting: Sequence[QAction]) -> None:
    tabbing = tr(
        "Tab goes from one control to the next. A control reached that way keeps Space and the "
        "arrows for itself; Page Up and Page Down still step from a button."
    )
    board = window.workspace.focusProxy() or window.workspace.board()
    paragraphs = tabbing, board.whatsThis()
    _show(window, tr("Keys"), paragraphs, key_sections(window, presenting))


def _show_about(window: MainWindow) -> None:
    from ui.shell.licences import ARTWORK, package_licences

    paragraphs = (
        tr("Search Explorer {version}, on Qt {qt}.", version=__version__, qt=qVersion()),
        tr("See how search works, step by step, on grids, puzzles, road maps and games."),
        tr(
            "The map of Romania and the textbook's 8-puzzle are from Russell and Norvig, "
            "Artificial Intelligence: A Modern Approach."
        ),
        tr(
            "Chess uses the library “chess”, which is under the GNU GPL, version 3 or later. "
            "Its terms apply to anyone who distributes this program together with it."
        ),
        tr("Some libraries contain others. Each library’s own licence files list those."),
    )
    tables = [
        (tr("Libraries and their licences"), package_licences()),
        (tr("Icons and colours"), list(ARTWORK.items())),
    ]
    _show(window, tr("About Search Explorer"), paragraphs, tables)


def _show(parent: QWidget, title: str, paragraphs: Iterable[str], tables: list[Section]) -> None:
    escape, theme = html.escape, appearance().theme
    parts = [f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs if paragraph]
    for heading, rows in tables:
        parts.append(f'<h3>{escape(heading)}</h3><table width="100%" cellpadding="2">')
        parts += [
            f'<tr><td width="55%">{escape(name)}</td>'
            f'<td style="white-space: pre-wrap"><b>{escape(value)}</b></td></tr>'
            for name, value in rows
        ]
        parts.append("</table>")
    page = named(QTextBrowser(), title)
    page.setFrameShape(QTextBrowser.Shape.NoFrame)
    page.document().setDocumentMargin(theme.px(16))
    page.setHtml("".join(parts))
    dialog = Dialog(parent, title, Standard.Close)
    dialog.lay_out(page, margins=(12, 12, 12, 12), spacing=8)
    dialog.resize_within_screen(600, 520)
    dialog.open()
