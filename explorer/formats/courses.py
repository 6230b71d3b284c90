"""Finds a course by name, keeps the user's own in a file, and sets a scene to one."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
import platformdirs

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.games.settings import CUTS, GameSearch
from explorer.scene import GameSubject, Scene
from explorer.search.choices import check_choice
from explorer.search.courses import COURSES, NO_COURSE, Course
from explorer.search.problem import Problem
from explorer.text import Text

LONGEST_NAME = 40


def courses_file() -> Path:
    chosen = os.environ.get("SEARCH_EXPLORER_COURSES")
    usual = platformdirs.user_config_path("search-explorer", False) / "courses.json"
    return Path(chosen) if chosen else usual


def saved_courses() -> dict[str, Course]:
    """The user's own, by name. Raises InputError if their file cannot be read."""
    path = courses_file()
    try:
        courses = msgspec.json.decode(path.read_bytes(), type=list[Course])
        for course in courses:
            check_choice("cut", course.cut, CUTS)
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError, msgspec.DecodeError, InputError) as error:
        message = Text("{file} could not be read: {cause}", file=str(path), cause=str(error))
        raise InputError(message) from None
    return {course.name: course for course in courses}


def available_courses() -> dict[str, Course]:
    """The program's courses, then the user's if their file can be read."""
    with suppress(InputError):
        return COURSES | {k: v for k, v in saved_courses().items() if k not in COURSES}
    return dict(COURSES)


def find_course(name: str | Course) -> Course:
    """Capitals do not matter."""
    if isinstance(name, Course):
        return name
    wanted = str(name).strip().casefold()
    known = COURSES if wanted in COURSES else COURSES | saved_courses()
    spelled = next((each for each in known if each.casefold() == wanted), name)
    check_choice("course", spelled, list(known))
    return known[spelled]


def save_course(course: Course, overwrite: bool = False) -> None:
    name, saved = course.name, saved_courses()
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable() and name == name.strip()):
        raise InputError(Text("Give a name of 1 to {most} characters.", most=LONGEST_NAME))
    taken = {*COURSES, *saved.keys() - ({name} if overwrite else set())}
    if name.casefold() in map(str.casefold, taken):
        raise InputError(Text("There is already a course called “{name}”.", name=name))
    _write((saved | {name: course}).values())


def delete_course(name: str) -> None:
    _write(course for course in saved_courses().values() if course.name != name)


def with_course(scene: Scene, course: Course) -> Scene:
    """The scene with the course's conventions in each of its searches."""
    subject = scene.subject
    if isinstance(subject, Problem):
        searches = course.replacing(course_of(scene), subject, scene.searches)
        view = {key: text for key, text in scene.view.items() if key != "course"}
        return replace(scene, searches=searches, view=view | course_view(course))
    if isinstance(subject, GameSubject):
        settings, varied = scene.game_search or GameSearch(subject.usual_settings)
        if settings.cut != course.cut:
            return replace(scene, game_search=GameSearch(replace(settings, cut=course.cut), varied))
    return scene


def course_view(course: Course) -> dict[str, str]:
    """How a scene's view names the course that a change of algorithm will follow."""
    return {} if course == NO_COURSE else {"course": course.name}


def course_of(scene: Scene) -> Course:
    """The course that a scene names, if this user has it."""
    name = scene.view.get("course", NO_COURSE.name)
    return COURSES.get(name) or available_courses().get(name, NO_COURSE)


def _write(courses: Iterable[Course]) -> None:
    text, path = msgspec.json.format(msgspec.json.encode(list(courses))), courses_file()
    with suppress(OSError):  # Writing then says what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, [text, b"\n"])
