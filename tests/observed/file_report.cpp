// Keeps the report in the file that FIELDWALK_VIEWER_REPORT names.
#include <cstdlib>
#include <fstream>

#include "report.hpp"

namespace fieldwalk::viewer {
namespace {

class FileReport : public Report {
public:
    void frameEnded(const FrameFacts& facts) override {
        Report::frameEnded(facts);
        const char* file = std::getenv("FIELDWALK_VIEWER_REPORT");
        if (!file) return;
        std::string now = text();
        if (now == written_) return;
        // Renamed into place, so that a reader never sees half.
        const std::string draft = std::string(file) + ".part";
        std::ofstream(draft) << now;
        std::filesystem::rename(draft, file);
        written_ = std::move(now);
    }

private:
    std::string written_;
};

FileReport report;

}  // namespace
}  // namespace fieldwalk::viewer
