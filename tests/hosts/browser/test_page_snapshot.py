import pytest
from tab import SNAPSHOTS, solution

from tombtumble.files.edition import Edition
from tombtumble.site import build
from tombtumble.site.export import export

# With one seed, this is the same however many numbers the game has drawn, up to some hundreds.
DRAW = "[(each.random(), each.getstate()[1][0]) for each in [__import__('random')]][0][1]"
MODULES = "[name for name in __import__('sys').modules if name.startswith('tombtumble')]"
# Gives the kept snapshot's bytes to `act`, and keeps whatever it makes of them.
WITH_SNAPSHOT = f"""async (act) => {{
    const [url] = await {SNAPSHOTS};
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    const cache = await caches.open(name);
    const kept = await cache.match(url);
    const [bytes, headers] = [new Uint8Array(await kept.arrayBuffer()), new Headers(kept.headers)];
    const result = await eval(`async () => {{ ${{act}} }}`)();
    await cache.put(url, new Response(bytes, {{ headers }}));
    return result;
}}"""
SPOIL_AND_SIGN = """bytes[0] ^= 1;
    headers.set("Checksum", new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join())"""

# Goes before Pyodide's script, in the page and in the worker. It reports the two small modules
# that need WebAssembly's garbage collection, which crashes iOS 18.
APPLE = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
for (const [method, trap] of [["Instance", "construct"], ["instantiate", "apply"]]) {
    WebAssembly[method] = new Proxy(WebAssembly[method], { [trap](...call) {
        const [[code], { Module }] = [call.find(Array.isArray), WebAssembly];
        const names = code instanceof Module ? Module.exports(code) : [];
        if (/^(trampoline_call|Jsv_GetError_import)$/.test(names[0]?.name)) {
            console.error(`${names[0].name} in the ${globalThis.document ? "page" : "worker"}`);
        }
        return Reflect[trap](...call);
    } });
}
"""


def visit_and_snapshot(new_tab, url):
    tab = new_tab(service_workers="allow")
    tab.visit(url)
    assert not restored(tab)
    tab.wait_for_snapshot()
    return tab


def restored(tab):
    return tab.page.evaluate("game.isRestored")


def test_a_snapshot_holds_the_whole_game_and_neither_saves_nor_a_seed(new_tab, site_url):
    tab, moves = new_tab(service_workers="allow"), solution("block")
    tab.visit(site_url)
    tab.open_file({"name": "a.txt", "mimeType": "", "buffer": b"; Xyzzy\n1 7 2\nS.....G"})
    tab.expect_status("Xyzzy")
    tab.play("R")
    tab.expect_status("Xyzzy.*Move 1")
    tab.reload()  # so that the snapshot is made with a save there from the start
    tab.wait_for_snapshot()
    search = "const text = new TextDecoder('latin1').decode(bytes); return text.includes"
    assert tab.page.evaluate(WITH_SNAPSHOT, f"{search}('tombtumble')")
    assert not tab.page.evaluate(WITH_SNAPSHOT, f"{search}('Xyzzy')")

    tab.reload()
    assert restored(tab)
    tab.expect_status("Xyzzy.*Move 1")
    first_draw = tab.python(DRAW)
    tab.page.add_init_script("localStorage.clear()")
    tab.reload()
    assert restored(tab)
    tab.expect_status("Main menu")
    assert tab.python(DRAW) != first_draw

    shipped = {
        name.removesuffix(".py").removesuffix("/__init__") for name in build._python_sources()
    }
    imported = {name.replace(".", "/") for name in tab.python(MODULES)}
    assert imported == {name for name in shipped if name.startswith("tombtumble")}
    old_file = "; Café du désert\n1 4 2\nS..G".encode("cp1252")
    tab.open_file({"name": "old.txt", "mimeType": "", "buffer": old_file})
    tab.expect_status("Café")
    tab.open_sample("block")
    tab.expect_status("Level 1")
    tab.play(moves)
    tab.expect_status(f"Solved in {len(moves)} ")


def test_a_bad_snapshot_gives_a_plain_start_and_is_made_again(new_tab, site_url):
    tab = visit_and_snapshot(new_tab, site_url)
    tab.page.evaluate(WITH_SNAPSHOT, "bytes[9_000_000] ^= 1")
    tab.reload()
    assert not restored(tab)
    tab.wait_for(f"(await {SNAPSHOTS}).length === 0")
    tab.wait_for_snapshot()
    tab.reload()
    assert restored(tab)

    tab.page.evaluate(WITH_SNAPSHOT, SPOIL_AND_SIGN)  # now it is Pyodide that refuses it
    tab.reload()
    assert not restored(tab)
    tab.expect_status("Main menu")


@pytest.mark.parametrize(
    ("agent", "fingers", "uses"),
    [("iPhone", 5, 0), ("Macintosh", 5, 0), ("Macintosh", 0, 4)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_is_spared_the_webassembly_that_crashes_it(file_server, new_tab, agent, fingers, uses):
    [script] = file_server.folder.glob("*/pyodide.js")
    script.write_bytes(APPLE.encode() + script.read_bytes())
    tab = new_tab(service_workers="allow", user_agent=f"Mozilla/5.0 ({agent})")
    tab.page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }})"
    )
    tab.visit(file_server.url)
    tab.wait_for_snapshot()
    tab.reload()
    assert restored(tab)
    tab.expect_status("Main menu")
    assert len(set(tab.errors)) == uses, tab.errors
    tab.errors.clear()


def test_a_store_that_never_answers_gives_a_plain_start(new_tab, site_url):
    tab = new_tab()
    tab.page.add_init_script("caches.match = () => new Promise(() => {})")
    tab.visit(site_url)
    tab.expect_status("Main menu")


@pytest.mark.usefixtures("prompt_updates")
def test_a_new_build_replaces_the_kept_one_and_its_snapshot(file_server, new_tab, monkeypatch):
    tab = visit_and_snapshot(new_tab, file_server.url)
    old_script = tab.page.evaluate("document.querySelector('[rel=modulepreload]').href")

    # The new module is large enough to make Python's memory grow, which a restore must allow for.
    sources = build._python_sources() | {"tombtumble/news.py": b"NEWS = 'new' * 10_000_000"}
    monkeypatch.setattr(build, "_python_sources", lambda: sources)
    export(build.build_site(b"new", Edition()), file_server.folder)
    tab.reload()
    assert not restored(tab)
    tab.wait_through_an_update(f"!(await caches.match('{old_script}'))")
    tab.reload()  # a snapshot is not always made on the visit in which the builds change over
    tab.wait_for_snapshot()
    assert len(tab.page.evaluate(SNAPSHOTS)) == 1

    file_server.go_offline()
    tab.reload()
    assert restored(tab)
    assert tab.python("__import__('tombtumble.news').news.NEWS[-3:]") == "new"
