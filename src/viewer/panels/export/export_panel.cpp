#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/export/export_job.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "panels/export/pictures.hpp"
#include "panels/export/rows.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr int kFirstPrintMm = 100;

/// After the scene, but never the name of a file that it reads.
std::string suggestedName(const Studio& studio, std::string_view extension) {
    const std::filesystem::path& scenePath = studio.document.path();
    const std::string stem = scenePath.empty() ? "walk" : scenePath.stem().string();
    const std::string plain = stem + std::string(extension);
    const bool taken =
        std::ranges::any_of(filesReadBy(studio.scene()), [&](const std::filesystem::path& file) {
            return lowerCase(file.filename().string()) == lowerCase(plain);
        });
    return taken ? fmt::format("{}-export{}", stem, extension) : plain;
}

/// Names the side files in the way that are not fieldwalk's. Throws what else the export would refuse.
std::string foreignFilesOf(const Studio& studio, const ExportRequest& request) {
    try {
        checkExport(studio.animation(), request);
        return {};
    } catch (const ForeignFiles& foreign) {
        return foreign.what();
    }
}

class ExportPanel {
public:
    ExportPanel() {
        for (const ExportFormat& format : exportFormats()) requests_.push_back({.kind = format.kind});
        requests_[int(ExportKind::Stl)].heightMm = kFirstPrintMm;
    }

    void draw(Studio& studio) {
        std::vector<std::string> labels;
        std::vector<int> offered;
        for (const ExportFormat& format : exportFormats()) {
            if (!ExportJob::canMake(format.kind)) continue;
            labels.emplace_back(format.label);
            offered.push_back(int(format.kind));
        }
        const int shown = int(std::ranges::find(offered, chosen_) - offered.begin());
        chosen_ = offered[dropDown("export.format", labels, shown, takeRow(px(30)), "What to make.")
                              .value_or(shown)];
        ExportRequest& request = requests_[chosen_];
        note(formatOf(request.kind).about);
        scrollOptions(studio, request);
        const float footerTop = ImGui::GetCursorPosY();
        forecast_.draw(studio, asShown(request));
        if (job_) {
            progressBar(float(job_->progress()));
            if (button("Cancel export")) job_->cancel();
        } else if (button("Export...", Emphasis::Primary)) {
            askForFile(studio, asShown(request));
        }
        footerHeight_ = ImGui::GetCursorPosY() - footerTop;
        if (!job_ && !lastSummary_.empty()) note(lastSummary_);
    }

    void poll(Studio& studio) {
        if (!job_) return;
        studio.exportProgress = job_->progress();
        if (!job_->endsWithin({})) return;
        studio.exportProgress.reset();
        const std::unique_ptr<ExportJob> ended = std::move(job_);
        studio.attempt([&] {
            try {
                lastSummary_ = "Wrote " + ended->result().summary;
                studio.notices.tell(lastSummary_);
            } catch (const ExportCancelled&) {
                studio.notices.tell("Export cancelled");
            }
        });
    }

private:
    /// In a short window the options scroll, so that the button under them stays in sight.
    void scrollOptions(Studio& studio, ExportRequest& request) {
        const vec2 room = vec2(ImGui::GetContentRegionAvail()) - vec2(0, footerHeight_ + px(12));
        const bool overflows = optionsHeight_ > room.y;
        if (overflows)
            ImGui::BeginChild("options", {room.x + px(12), std::max(room.y, px(60))}, 0,
                              ImGuiWindowFlags_AlwaysVerticalScrollbar);
        const float top = ImGui::GetCursorPosY();
        drawOptions(studio, request);
        optionsHeight_ = ImGui::GetCursorPosY() - top;
        if (overflows) ImGui::EndChild();
    }

    static void drawOptions(Studio& studio, ExportRequest& request) {
        const ExportFormat& format = formatOf(request.kind);
        if (format.takes(kSizeOption)) {
            drawPictureOptions(studio, request);
        } else if (format.takes(kFramesOption)) {
            autoNumberRow(studio, "Frames", request.frames, "", 1, kMostExportFrames);
            tip("Over the whole move.", "auto chooses a number that suits the format.");
        }
        if (format.takes(kTrianglesOption))
            request.triangles = numberRow(studio, "Triangles", std::to_string(request.triangles), "at most",
                                          {kFewestTriangles, kMostTriangles})
                                    .value_or(request.triangles);
        if (format.takes(kPrintOption)) drawPrint(studio, request);
        if (format.takes(kTransparentOption) && ExportJob::canMake(format.kind, true))
            switchRow("Transparent", request.transparent, "Leaves out the floor and the backdrop.");
        if (format.takes(kRootMotionOption))
            switchRow("Root motion", request.rootMotion,
                      "Travels over the floor instead of staying in place.");
        if (format.takes(kMovesOption)) drawMoves(studio, request);
    }

    static void drawPrint(Studio& studio, ExportRequest& request) {
        const std::string shown = fmt::format("{}", request.heightMm.value_or(kFirstPrintMm));
        if (const auto height = numberRow(studio, "Height", shown, "mm", {kShortestPrintMm, kTallestPrintMm}))
            request.heightMm = *height;
        tip("As printed, hat and all, without the base.");
        switchRow("Base", request.base, "A round base, so that the figure stands.");
    }

    /// A button for each move, lit while it is chosen.
    static void drawMoves(const Studio& studio, ExportRequest& request) {
        const std::vector<std::string> names = studio.animation().moveNames();
        std::vector<std::string>& chosen = request.moves;
        std::erase_if(chosen, [&](const std::string& name) { return std::ranges::count(names, name) == 0; });
        bool all = chosen.size() == names.size();
        const bool wasAll = all;
        switchRow("All moves", all, "Or choose some below.");
        if (all != wasAll) chosen = all ? names : std::vector<std::string>();

        Box row = takeRow(px(26));
        const float room = row.size().x;
        for (const std::string& name : names) {
            const float width = std::min(buttonWidth(name), room);
            if (row.size().x < width) row = takeRow(px(26));
            const bool isChosen = std::ranges::count(chosen, name) > 0;
            if (button(name, row.cutLeft(width), isChosen ? Emphasis::Primary : Emphasis::Normal) &&
                std::erase(chosen, name) == 0)
                chosen.push_back(name);
            row.cutLeft(std::min(px(4), row.size().x));
        }
        if (chosen.empty()) note("With none chosen, the move that is playing.");
    }

    void askForFile(Studio& studio, ExportRequest request) {
        const ExportFormat& format = formatOf(request.kind);
        request.scenePath = studio.document.path();
        request.phase = studio.playback.lappedPhase();
        request.shaderFolder = studio.shaderFolder;
        studio.fileRequest = {.title = fmt::format("Export: {}", format.label),
                              .verb = "Export",
                              .extensions = {std::string(format.extension)},
                              .saving = true,
                              .suggestedName = suggestedName(studio, format.extension),
                              .then =
                                  [this, &studio, request](const std::filesystem::path& path) mutable {
                                      request.path = path;
                                      request.force = true;  // the dialog has asked
                                      lastSummary_.clear();
                                      job_ = std::make_unique<ExportJob>(studio.animation(), request);
                                  },
                              .alsoReplaces =
                                  [&studio, request](const std::filesystem::path& path) mutable {
                                      request.path = path;
                                      return foreignFilesOf(studio, request);
                                  }};
    }

    std::vector<ExportRequest> requests_;  ///< each format remembers its own choices
    int chosen_ = int(ExportKind::Gif);
    ExportForecast forecast_;
    std::unique_ptr<ExportJob> job_;
    std::string lastSummary_;
    float optionsHeight_ = 0, footerHeight_ = 0;  ///< as last drawn
};

}  // namespace

Panel exportPanel() {
    const auto panel = std::make_shared<ExportPanel>();
    return {"Export", Icon::Export, "Take the character away as a picture, loop, shader or model.",
            [panel](Studio& studio) { panel->draw(studio); },
            [panel](Studio& studio) { panel->poll(studio); }};
}

}  // namespace fieldwalk::viewer
