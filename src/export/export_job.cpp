#include "fieldwalk/export/export_job.hpp"

namespace fieldwalk {

ExportJob::ExportJob(Animation animation, ExportRequest request) {
    std::packaged_task<ExportResult(const std::stop_token&)> task(
        [this, animation = std::move(animation), request = std::move(request)](const std::stop_token& stop) {
            return runExport(animation, request, {stop, [this](double share) { progress_ = share; }});
        });
    result_ = task.get_future();
    worker_ = std::jthread(std::move(task));
}

bool ExportJob::endsWithin(std::chrono::milliseconds patience) const {
    return result_.wait_for(patience) == std::future_status::ready;
}

}  // namespace fieldwalk
