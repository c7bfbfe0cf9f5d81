#include "fieldwalk/io/browser.hpp"

#include <cstdlib>
#include <cstring>
#include <memory>

#include <emscripten.h>

#include "fieldwalk/io/files.hpp"
#include "web/zip.hpp"

/// In src/web/bridge.js. The caller frees the answer.
extern "C" char* fieldwalk_call_host(const char* method, const char* arguments);

/// A worker's way in, once its memory is the page's.
extern "C" EMSCRIPTEN_KEEPALIVE void fieldwalk_run_forked(const std::function<void()>* work) try {
    (*work)();
} catch (const std::bad_alloc&) {
    fieldwalk::callHost("fail", "the browser ran out of memory; try a smaller size");
} catch (const std::exception& error) {
    fieldwalk::callHost("fail", error.what());
}

namespace fieldwalk {

using nlohmann::json;

json callHostWith(const char* method, const json& arguments) {
    const std::string text = arguments.dump(-1, ' ', false, json::error_handler_t::replace);
    const std::unique_ptr<char, decltype(&std::free)> said(fieldwalk_call_host(method, text.c_str()),
                                                           std::free);
    json answer = json::parse(said.get());
    if (answer.contains("error")) throw std::runtime_error(answer["error"].get<std::string>());
    return std::move(answer["value"]);
}

json lent(std::string_view bytes) {
    return {{"address", reinterpret_cast<std::uintptr_t>(bytes.data())}, {"length", bytes.size()}};
}

void download(std::span<const std::filesystem::path> files, std::filesystem::path asked) {
    const std::filesystem::path name = files.size() > 1 ? asked.replace_extension(".zip") : files.front();
    callHost("download", name.filename().string(),
             lent(files.size() > 1 ? zipOf(files) : readFile(files.front(), SIZE_MAX)));
}

ForkedWork::ForkedWork(const std::function<void()>& work, std::span<const std::filesystem::path> files)
    : id_(callHost("fork", reinterpret_cast<std::uintptr_t>(&work),
                   std::vector<std::string>(files.begin(), files.end()))) {}

ForkedWork::~ForkedWork() { callHost("endFork", id_); }

void ForkedWork::send(std::string_view message) { callHost("send", lent(message)); }

void ForkedWork::sendImage(const Image& image) {
    std::string message(reinterpret_cast<const char*>(&image.size), sizeof image.size);
    send(message.append(reinterpret_cast<const char*>(image.pixels.data()),
                        image.pixels.size() * sizeof(Rgba)));
}

void ForkedWork::report(double share) { callHost("report", share); }

ForkedWork::Status ForkedWork::status() const {
    const json status = callHost("forkStatus", id_);
    return {status["progress"], status["ended"], status["failure"]};
}

std::optional<std::string> ForkedWork::receive() {
    const json length = callHost("forkStatus", id_)["nextLength"];
    if (length.is_null()) return std::nullopt;
    std::string message(length.get<std::size_t>(), '\0');
    callHost("takeMessage", id_, lent(message));
    return message;
}

std::optional<Image> ForkedWork::receiveImage() {
    const std::optional<std::string> message = receive();
    if (!message) return std::nullopt;
    ivec2 size;
    std::memcpy(&size, message->data(), sizeof size);
    Image image(size);
    message->copy(reinterpret_cast<char*>(image.pixels.data()), image.pixels.size() * sizeof(Rgba),
                  sizeof size);
    return image;
}

}  // namespace fieldwalk
