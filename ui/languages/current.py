"""Chooses a language, and loads its catalogue and Qt's own."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from ui.languages.table import ENGLISH, FONTS, LANGUAGES, compiled_path
from ui.text import clear_language_caches

SYSTEM = "system"


def nearest(wanted: Iterable[str]) -> str:
    """The language for the first of some tags, such as pt-PT or zh-HK, that has one."""
    for locale in map(QLocale, wanted):
        for code in LANGUAGES:
            ours = QLocale(code)
            if (ours.language(), ours.script()) == (locale.language(), locale.script()):
                return code
    return ENGLISH


def choice() -> str:
    """What the user has asked for: a language, or to follow the system."""
    saved = str(QSettings().value("language"))
    return saved if saved in LANGUAGES else SYSTEM


def language_for(chosen: str) -> str:
    return nearest(QLocale.system().uiLanguages()) if chosen == SYSTEM else chosen


def current_language() -> str:
    return next((translator.objectName() for translator in _translators), ENGLISH)


def set_language(code: str) -> None:
    """Widgets that exist already keep their words."""
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    system = QLocale.system()
    # The system's own locale also holds the user's region, and so dates and the size of paper.
    QLocale.setDefault(system if code == language_for(SYSTEM) else QLocale(code))
    _fall_back_on([*filter(QFontDatabase.hasFamily, FONTS.get(code, ()))])
    if code != ENGLISH:
        _load(code)
    clear_language_caches()


def _load(code: str) -> None:
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for path in str(compiled_path(code)), f"{qt_folder}/qtbase_{code}.qm":
        translator = QTranslator()
        translator.setObjectName(code)
        if translator.load(path):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)


def _fall_back_on(families: list[str]) -> None:
    font = QApplication.font()
    if font.families()[1:] != families:
        # By its real name: an alias such as Sans Serif would lose to the families after it.
        font.setFamilies([QFontInfo(font).family(), *families])
        QApplication.setFont(font)


_translators: list[QTranslator] = []
