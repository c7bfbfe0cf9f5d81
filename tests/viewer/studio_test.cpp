#include "model/studio.hpp"

#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "model/document/file_browser.hpp"
#include "saved_studio.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;
namespace fs = std::filesystem;

TEST_CASE_METHOD(Saved, "a scene edited elsewhere reloads, keeps the view, and can be undone") {
    watch();
    CHECK(studio.notices.all().empty());
    studio.document.look({.yaw = 33});
    rewrite("figure.heads = 6");
    CHECK(studio.scene().figure.heads == 6);
    CHECK(studio.scene().camera.yaw == 33);
    CHECK_FALSE(studio.document.dirty());
    rewrite("figure.heads = 6\ncamera.yaw = 5");
    CHECK(studio.scene().camera.yaw == 5);
    studio.document.undo();
    studio.document.undo();
    CHECK(studio.scene().figure.heads == 4);
}

TEST_CASE_METHOD(Saved, "a file caught halfway through being written is not read") {
    writeFile(file, "");
    studio.watchFile();
    CHECK(studio.scene() == bareScene());
    rewrite("figure.heads = 6");
    CHECK(studio.scene().figure.heads == 6);
}

TEST_CASE_METHOD(Saved, "a broken or deleted file leaves the scene alone until it is mended") {
    rewrite("figure.heads = 6\n\nfigure.hieght = 1");
    CHECK(notice().problem);
    CHECK_THAT(notice().text, containsText("mine.toml:3: unknown key"));
    fs::remove(file);
    watch();
    CHECK(studio.scene() == bareScene());
    rewrite("figure.heads = 6");
    CHECK_FALSE(notice().problem);
    CHECK(studio.scene().figure.heads == 6);
}

TEST_CASE_METHOD(Saved, "a change on disk does not discard edits unless asked") {
    studio.edit(withHeads(bareScene(), 5), "Heads");
    rewrite("figure.heads = 6");
    CHECK(studio.scene().figure.heads == 5);
    Notice(notice()).remedy();
    CHECK(studio.scene().figure.heads == 6);
}

TEST_CASE_METHOD(Saved, "closing, opening and starting anew wait for an answer about unsaved work") {
    saveScene(withHeads(bareScene(), 7), folder / "OTHER.TOML");
    studio.edit(withHeads(bareScene(), 5), "Heads");
    studio.quit();
    studio.newScene();
    studio.openFile(folder / "OTHER.TOML");
    CHECK_FALSE(studio.quitting);
    CHECK(studio.scene().figure.heads == 5);
    studio.save(studio.afterUnsavedPrompt);
    CHECK(readScene(file).figure.heads == 5);
    CHECK(studio.scene().figure.heads == 7);
    studio.quit();
    CHECK(studio.quitting);
}

TEST_CASE_METHOD(Saved, "a save that fails does not go on to close") {
    fs::remove_all(folder.path());
    studio.edit(withHeads(bareScene(), 5), "Heads");
    studio.quit();
    studio.save(studio.afterUnsavedPrompt);
    CHECK_FALSE(studio.quitting);
    CHECK(notice().problem);
}

TEST_CASE_METHOD(Saved, "a dropped clip plays, and anything else is named") {
    writeFile(folder / "walk.BVH", formatBvh(studio.animation().actor(), {}));
    studio.openFile(folder / "walk.BVH");
    CHECK_FALSE(studio.animation().actor().loops());
    CHECK(studio.panel == "Motion");
    studio.openFile(folder / "photo.png");
    CHECK_THAT(notice(Topic::General).text, containsText("photo.png"));
    studio.document.undo();
    CHECK(studio.animation().actor().loops());
}

TEST_CASE_METHOD(Saved, "quitting during an export asks first") {
    studio.exportProgress = 0.5;
    studio.quit();
    CHECK_FALSE(studio.quitting);
    CHECK_THAT(notice(Topic::General).text, containsText("export"));
    notice(Topic::General).remedy();
    CHECK(studio.quitting);
}

TEST_CASE_METHOD(Saved, "a preset changes the character but not the view") {
    studio.setViewMode(ViewMode::Flat);
    studio.applyPreset("adult");
    CHECK(studio.scene().figure == presetScene("adult").figure);
    CHECK(studio.scene().view.mode == ViewMode::Flat);
}

TEST_CASE_METHOD(Saved, "the file dialog lists what fits, adds the extension and asks before replacing") {
    fs::create_directory(folder / "zoo");
    for (const char* name : {"Big.TOML", ".hidden.toml", "notes.txt"}) writeFile(folder / name, "old");
    studio.askToSave();
    FileBrowser browser(studio.fileRequest.value_or(FileRequest()), folder.path());
    std::vector<std::string> listed;
    for (const auto& entry : browser.entries()) listed.push_back(entry.name);
    CHECK(listed == std::vector<std::string>{"zoo", "Big.TOML", "mine.toml"});

    browser.name = "nowhere/a";
    CHECK_FALSE(browser.accept());
    CHECK_THAT(browser.problem(), containsText("nowhere/a.toml"));
    browser.name = "Big.TOML";
    CHECK_FALSE(browser.accept());
    CHECK(browser.askingToReplace());
    CHECK(readFile(folder / "Big.TOML", 100) == "old");
    CHECK(browser.accept());
    CHECK(readScene(folder / "Big.TOML") == bareScene());
    for (const char* name : {"zoo", "v1.2"}) {
        browser.name = name;
        browser.accept();
    }
    CHECK(fs::exists(folder / "zoo/v1.2.toml"));
}
