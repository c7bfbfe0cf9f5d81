#include <cstdlib>

#include "exporting.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/export/export_job.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

/// Looks for programs in one folder only, for a scope.
class OnlyPath {
public:
    explicit OnlyPath(const std::filesystem::path& folder) { setenv("PATH", folder.c_str(), 1); }
    OnlyPath(const OnlyPath&) = delete;
    OnlyPath& operator=(const OnlyPath&) = delete;
    ~OnlyPath() { setenv("PATH", old_.c_str(), 1); }

private:
    std::string old_ = std::getenv("PATH");
};

}  // namespace

TEST_CASE("a cancelled export leaves the old file and nothing else") {
    for (const ExportFormat& format : exportFormats()) {
        CAPTURE(format.label);
        const ScratchFolder folder;
        const auto path = folder / ("old" + std::string(format.extension));
        writeFile(path, "precious");
        std::stop_source stop;
        const ExportProgress progress{stop.get_token(), [&](double share) {
                                          if (share > 0) stop.request_stop();
                                      }};
        CHECK_THROWS_AS(runExport(defaultWalk(), {path, format.kind, ivec2(16), 3}, progress),
                        ExportCancelled);
        CHECK(countFiles(folder) == 1);
        CHECK(contentsOf(path) == "precious");
    }
}

TEST_CASE("a sheet whose JSON cannot be written leaves the old sheet") {
    const ScratchFolder folder;
    writeFile(folder / "a.png", "precious");
    std::filesystem::create_directory(folder / "a.json");
    CHECK_THROWS_WITH(exportTo(folder / "a.png", defaultWalk()), containsText("a.json"));
    CHECK(countFiles(folder) == 2);
    CHECK(contentsOf(folder / "a.png") == "precious");
}

TEST_CASE("a missing or dying ffmpeg gives a message and leaves the old file") {
    const ScratchFolder folder, programs;
    writeFile(folder / "a.mp4", "precious");
    std::string expected = "apt install ffmpeg";
    if (GENERATE(false, true)) {
        writeFile(programs / "ffmpeg", "#!/bin/sh\necho 'No space left' >&2\nexit 3\n");
        std::filesystem::permissions(programs / "ffmpeg", std::filesystem::perms::owner_all);
        expected = "status 3: No space left";
    }
    const OnlyPath path(programs.path());
    CHECK_THROWS_WITH(exportTo(folder / "a.mp4", defaultWalk(), {.size = ivec2(320)}),
                      containsText(expected));
    CHECK(countFiles(folder) == 1);
    CHECK(contentsOf(folder / "a.mp4") == "precious");
}

TEST_CASE("a job reports its end, hands over its failure, and tidies up when dropped") {
    const ScratchFolder folder;
    ExportJob saving(defaultWalk(), {folder / "a.toml", ExportKind::Scene});
    CHECK(saving.result().files == std::vector{folder / "a.toml"});
    CHECK(saving.progress() == 1);
    CHECK(readScene(folder / "a.toml") == defaultWalk().scene());

    CHECK_THROWS_AS(ExportJob(defaultWalk(), {folder / "none" / "a.stl", ExportKind::Stl}).result(),
                    InputError);
    {
        const ExportJob endless(defaultWalk(),
                                {folder / "a.png", ExportKind::Frames, ivec2(16), kMostExportFrames});
        while (endless.progress() == 0) REQUIRE_FALSE(endless.endsWithin(std::chrono::milliseconds(5)));
    }
    CHECK(countFiles(folder) == 1);
}

TEST_CASE("a file's name chooses the export") {
    CHECK(exportKindOf("a.b.GIF") == ExportKind::Gif);
    CHECK(exportKindOf("100%.png") == ExportKind::Sheet);
    CHECK(exportKindOf("%d/a.png") == ExportKind::Sheet);
    CHECK(exportKindOf("a%04d.png") == ExportKind::Frames);
    CHECK_THROWS_WITH(exportKindOf("a.fbx"), containsText("a.fbx") && containsText(".glb"));
}
