#pragma once

#include "model/studio.hpp"

namespace fieldwalk::viewer {

/// The file dialog's state: a folder, what it holds, and the name being typed.
class FileBrowser {
public:
    struct Entry {
        std::string name;
        bool isFolder = false;
    };

    FileBrowser(FileRequest request, const std::filesystem::path& folder);

    std::string name;  ///< within the folder, or a whole path; `~/` is the home folder

    const FileRequest& request() const { return request_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Folders first, then the files with a wanted extension. Hidden ones are left out.
    const std::vector<Entry>& entries() const { return entries_; }
    const std::string& problem() const { return problem_; }
    /// The name would replace something, and accepting it again does.
    bool askingToReplace() const { return !toReplace_.empty() && toReplace_ == target(); }
    const std::string& question() const { return question_; }

    void enter(const std::filesystem::path& folder);
    /// Enters the named folder, or hands the named file to the request. Returns true when that is done.
    bool accept();

    static std::filesystem::path home();

private:
    std::filesystem::path target() const;
    bool wants(const std::filesystem::path& file) const;

    FileRequest request_;
    std::filesystem::path folder_, toReplace_;
    std::vector<Entry> entries_;
    std::string problem_, question_;
};

}  // namespace fieldwalk::viewer
