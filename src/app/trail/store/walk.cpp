#include "app/trail/store/walk.hpp"

#include "track/keeping.hpp"

namespace recess::app {

Walk read_walk(const std::filesystem::path& file) {
    Walk walk{track::read_recording(file)};
    if (walk.recording.shaped) walk.shared = trail::shared_recipe(file);
    return walk;
}

std::string kept_text(const Walk& walk, const std::string& name) {
    const track::Recording& recording = walk.recording;
    if (recording.shaped) {
        track::Path path = path_of(walk, {});
        path.name = name;
        return walk.shared ? trail::share_text({path, *walk.shared}) : track::to_json(path);
    }
    return track::to_json(recording, name);
}

track::Path path_of(const Walk& walk, const MatchOptions& options) {
    return track::shape(walk.recording,
                        trail::shape_options(walk.recording.shaped ? MatchOptions{} : options));
}

}  // namespace recess::app
