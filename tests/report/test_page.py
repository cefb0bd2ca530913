"""The HTML report, in a real browser."""

import json
import shutil
from pathlib import Path

import pytest

from support import LANGUAGES, check, knightgen, need, write
from support.players import TEXTBOOK, c_player, python_player

# Turns pixels back into windows, from nothing but the rectangle that is drawn for the building.
DRAWN = """([width, height]) => {
  const scene = document.getElementById("scene");
  const wall = scene.querySelector(".building").getBBox();
  const inWindows = ({x, y}) =>
    [(x - wall.x) / wall.width * width - 0.5, (y - wall.y) / wall.height * height - 0.5];
  const rounded = (point) => inWindows(point).map((at) => Math.round(at) + 0);
  const centre = (name) => {
    const box = scene.querySelector(name).getBBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const lit = scene.querySelector(".lit")?.getAttribute("d").matchAll(/M(\\S+) (\\S+?)h/g) ?? [];
  const { x, y } = centre(".target");
  return {
    here: rounded(centre(".here")),
    jump: rounded(centre(".target")),
    bomb: rounded(centre(".bomb")),
    hint: scene.querySelector(".hint").textContent,
    path: [...scene.querySelector(".path").points].map(rounded),
    polygon: [...scene.querySelector(".region").points].map(inWindows),
    lit: [...lit].map(([, x, y]) => rounded({ x: +x, y: +y })),
    pixelsAWindow: Math.min(wall.width / width, wall.height / height),
    jumpInView: x > 0 && y > 0 && x < scene.clientWidth && y < scene.clientHeight,
  };
}"""


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="no playwright")
    if not shutil.which("chromium"):
        pytest.skip("no chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens report.html. The page may raise no error and fetch nothing."""
    pages, trouble = [], []

    def opened(**options):
        page = browser.new_page(reduced_motion="reduce", **options)
        address = Path("report.html").absolute().as_uri()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda request: request.url == address or trouble.append(request.url))
        page.goto(address)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert trouble == []


def open_game(visit, *arguments, **options):
    (game,) = check(*arguments, "--html", "report.html")["games"]
    page = visit(**options)
    page.click("#matrix .game button")
    return page, game


def drawn(page, game):
    return page.evaluate(DRAWN, list(map(int, game["case"].split()[:2])))


@pytest.mark.parametrize(
    ("episode", "case"),
    [
        (1, "Less jumps"),
        (1, "10000 10000 14 0 0 9999 9999"),
        (1, "1 10000 14 0 0 0 1"),
        (2, "More windows"),
    ],
)
def test_each_turn_draws_what_the_transcript_holds(visit, episode, case):
    page, game = open_game(visit, "--lang", "python", "--episode", episode, "--case", case)
    path = [list(map(int, game["case"].split()[3:5])), *game["jumps"]]
    for turn, hint in enumerate(game["hints"]):
        scene = drawn(page, game)
        assert (scene["hint"], scene["here"], scene["jump"]) == (hint, path[turn], path[turn + 1])
        assert (scene["path"], scene["bomb"]) == (path[: turn + 1], game["bomb"])
        assert scene["jumpInView"]
        page.keyboard.press("ArrowRight")
    assert scene["pixelsAWindow"] > 15
    assert game["bomb"] in scene["lit"]


def test_a_diagonal_jump_draws_a_polygon_round_the_exact_windows(visit):
    player = write("p.py", python_player("print(*[(9, 6), (0, 0), (0, 0)][turn - 1])", search=""))
    page, game = open_game(visit, player, "--episode", 2, "--case", "12 12 3 1 2 11 11")
    page.click("#turns tbody tr:nth-child(2)")
    scene = drawn(page, game)
    windows = [[x, y] for x in range(12) for y in range(12) if (x, y) != (9, 6)]
    assert scene["lit"] == [
        [x, y] for x, y in windows if (x - 9) ** 2 + (y - 6) ** 2 < (x - 1) ** 2 + (y - 2) ** 2
    ]
    assert sum(abs(2 * x + y - 14.5) < 0.01 for x, y in scene["polygon"]) == 2
    assert f"Still possible: {len(scene['lit'])} " in page.inner_text("#possible")


def test_a_loss_opens_at_the_jump_to_blame_with_its_diagnosis_and_stderr(visit):
    player = write(
        "p.py", python_player('print("turn", turn, file=sys.stderr); print(x, y)', TEXTBOOK)
    )
    page, game = open_game(visit, player, "--case", "14 14 3 7 7 7 0")
    assert (page.inner_text("#position"), page.inner_text("#stderr").strip()) == ("3 / 3", "turn 3")
    assert all(sentence in page.inner_text("#outcome") for sentence in game["diagnosis"])
    assert page.locator("#scene .leap.blamed").count() == 1


def test_step_play_scrub_and_zoom_by_mouse_and_keyboard(visit):
    page, game = open_game(visit, "--lang", "python", "--case", "Evasive")
    for act, position in [
        (lambda: page.click("#forward"), "2 / 7"),
        (lambda: page.keyboard.press("End"), "7 / 7"),
        (lambda: page.click("#back"), "6 / 7"),
        (lambda: page.keyboard.press("Home"), "1 / 7"),
        (lambda: page.click("#scrub"), "4 / 7"),
        (lambda: page.keyboard.press("ArrowRight"), "5 / 7"),
    ]:
        act()
        assert page.inner_text("#position") == position
    page.keyboard.press("Space")
    page.wait_for_selector("#position:text('7 / 7')")
    assert page.inner_text("#play") == "Play"

    page.click("[data-frame=building]")
    whole = drawn(page, game)["pixelsAWindow"]
    page.keyboard.press("+")
    assert drawn(page, game)["pixelsAWindow"] == pytest.approx(2 * whole)
    page.hover("#scene")
    page.mouse.wheel(0, 100)
    page.wait_for_function("(scale) => replay.camera.view.scale < scale", arg=1.9 * whole)
    page.keyboard.press("Escape")
    assert not page.is_visible("#replay")


def test_markup_from_anywhere_stays_text(visit):
    need("c")
    markup = "</script><!--<img src=x onerror=alert(1)><script>$data"
    files = [
        write(
            "<img src=x>.py",
            python_player(f"print({markup!r}, file=sys.stderr); print({markup!r})"),
        ),
        write("<b>.c", c_player(f"\n#error {markup}\n")),
    ]
    knightgen("check", *files, "--case", "Tower", "--html", "report.html")
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    assert page.locator(".source").all_inner_texts() == list(map(str, files))
    assert all(markup in text for text in page.locator("#failures pre").all_inner_texts())
    page.click("#matrix .game button")
    assert page.inner_text("#stderr").strip() == markup
    page.keyboard.press("Escape")
    page.locator(".source").first.click()
    page.click("#copy")
    page.wait_for_selector("#copy:text('Copied')")
    assert page.evaluate("navigator.clipboard.readText()") == files[0].read_text()
    assert (page.locator("img, b").count(), page.locator("script").count()) == (0, 2)


def test_dark_and_light_at_a_phones_width(visit):
    check("--lang", "python", "--html", "report.html")
    backgrounds = set()
    for scheme in ("light", "dark"):
        page = visit(color_scheme=scheme, viewport={"width": 360, "height": 700})
        page.locator("#matrix .game button").first.click()
        for part in ("html", "#replay"):
            assert page.eval_on_selector(part, "each => each.scrollWidth <= each.clientWidth")
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_the_whole_matrix_is_a_small_page(visit):
    done = knightgen("check", "--lang", "all", "--html", "report.html", "--json")
    results = json.loads(done.stdout)["results"]
    page = visit()
    assert page.locator(".source").all_inner_texts() == LANGUAGES
    assert page.locator("#matrix .game button").count() == sum(each["played"] for each in results)
    assert Path("report.html").stat().st_size < 250_000


def test_a_long_stress_run_keeps_its_failure_and_a_sample(visit):
    need("c")
    late_fault = c_player('printf("%d %d\\n", w == 8 && h == 8 ? -1 : x, y);')
    for source, lost in ((c_player(), 0), (late_fault, 1)):
        result = check(write("p.c", source), "--stress", "--games", 3000, "--html", "report.html")
        assert Path("report.html").stat().st_size < 150_000
        assert visit().locator("#matrix .game button:not(.won)").count() == lost
        assert lost or result["played"] == 3027
