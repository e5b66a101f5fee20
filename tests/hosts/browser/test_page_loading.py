import json

from playwright.sync_api import expect
from tab import PATIENCE, first_level, solution

from tombtumble.files.links import make_link


def test_an_installable_page_asks_for_nothing_outside_itself_and_then_works_offline(
    file_server, new_tab
):
    tab, asked = new_tab(service_workers="allow"), []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.visit(file_server.url)
    tab.wait_until_kept_offline()
    assert [url for url in asked if not url.startswith((file_server.url, "data:", "blob:"))] == []
    assert [path for path in file_server.asked if "/music/" in path or "gifenc" in path] == []
    manifest = tab.devtools("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == file_server.url

    tab.press("Tab")
    [encoder] = file_server.folder.glob("*/gifenc.js")  # the last of the extras
    tab.wait_for(f"caches.match('{encoder.parent.name}/gifenc.js')")
    file_server.go_offline()
    tab.visit(f"{file_server.url}index.html")
    tab.open_sample("maze")
    tab.play(solution("maze"))
    tab.expect_status("Solved in")
    files = [
        str(path.relative_to(file_server.folder)) for path in file_server.folder.glob("*/**/*.*")
    ]
    tab.page.evaluate(f"Promise.all({json.dumps(files)}.map((name) => fetch(name)))")


def test_a_bar_shows_how_much_has_arrived_and_keys_pressed_meanwhile_are_kept(new_tab, site_url):
    tab, held = new_tab(), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(make_link(site_url, first_level("block")), wait_until="commit")
    tab.page.wait_for_function("document.querySelector('progress')?.position > 0.02")
    assert tab.page.get_by_role("heading").is_visible()
    assert tab.page.evaluate("document.querySelector('progress').position") < 0.5
    assert tab.status == "Loading"
    tab.play(solution("block")[:2])
    held[0].continue_()
    tab.expect_status("Move 2")


def test_a_failed_load_says_why_and_offers_a_retry(file_server, new_tab):
    tab = new_tab()
    [wasm] = file_server.folder.glob("*/*.wasm")
    [script] = file_server.folder.glob("*/main.js")
    [code] = file_server.folder.glob("*/code.*")
    whole = {path: path.read_bytes() for path in (wasm, script, code)}
    alert, retry = tab.page.get_by_role("alert"), tab.page.get_by_role("button", name="Try again")

    script.unlink()
    tab.page.goto(file_server.url)
    expect(alert).to_contain_text("main.js", timeout=PATIENCE)
    script.write_bytes(whole[script])

    wasm.unlink()
    retry.click()
    expect(alert).to_contain_text("404", timeout=PATIENCE)

    wasm.write_bytes(whole[wasm][:100_000])
    retry.click()
    expect(alert).to_contain_text("WebAssembly", timeout=PATIENCE)

    wasm.write_bytes(whole[wasm])
    code.write_bytes(whole[code][:-9])
    retry.click()
    expect(alert).to_contain_text("code.zip.zlib is damaged", timeout=PATIENCE)

    code.write_bytes(whole[code])
    retry.click()
    tab.expect_status("Main menu")
    tab.errors.clear()


def test_the_loading_picture_stays_until_the_title_is_whole(new_tab, site_url):
    tab = new_tab()
    tab.page.add_init_script(
        """new MutationObserver(() => {
            if (document.getElementById("cover")?.hidden)
                globalThis.wasWhole ??= game.bridge._host.encoder.compositor.whole;
        }).observe(document, { attributes: true, subtree: true })"""
    )
    tab.visit(site_url)
    tab.wait_for("globalThis.wasWhole !== undefined")
    assert tab.page.evaluate("wasWhole")
