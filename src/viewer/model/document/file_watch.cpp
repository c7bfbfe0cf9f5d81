#include "model/document/file_watch.hpp"

namespace fieldwalk::viewer {

namespace fs = std::filesystem;

FileWatch::FileWatch(fs::path path) : path_(std::move(path)), reported_(look()), latest_(reported_) {}

FileWatch::Stamps FileWatch::look() const {
    Stamps stamps;
    const auto stamp = [&stamps](const fs::path& file) {
        std::error_code missing;
        if (fs::is_regular_file(file, missing))
            stamps[file] = {fs::last_write_time(file, missing), fs::file_size(file, missing)};
    };
    stamp(path_);
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path_, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry); entry.increment(error)) {
        const bool isHidden = entry->path().filename().string().starts_with('.');
        if (isHidden || entry.depth() > 0) entry.disable_recursion_pending();
        if (!isHidden) stamp(entry->path());
    }
    return stamps;
}

bool FileWatch::poll() {
    const Stamps earlier = std::exchange(latest_, look());
    if (latest_ != earlier || latest_ == reported_) return false;
    reported_ = latest_;
    return true;
}

}  // namespace fieldwalk::viewer
