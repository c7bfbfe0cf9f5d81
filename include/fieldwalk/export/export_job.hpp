#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "fieldwalk/export/export.hpp"

namespace fieldwalk {

/// `runExport` on a thread of its own. Destroying the job cancels it, and waits until it has tidied up.
class ExportJob {
public:
    ExportJob(Animation animation, ExportRequest request);

    /// From 0 to 1.
    double progress() const { return progress_; }
    void cancel() { worker_.request_stop(); }
    bool endsWithin(std::chrono::milliseconds patience) const;
    /// Waits for the end, and throws what the export threw. Call it once.
    ExportResult result() { return result_.get(); }

private:
    std::atomic<double> progress_ = 0;
    std::future<ExportResult> result_;
    std::jthread worker_;
};

}  // namespace fieldwalk
