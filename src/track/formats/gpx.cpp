#include "track/formats/values.hpp"
#include "track/formats/xml.hpp"

namespace recess::track {
namespace {

class Gpx final : public Dialect {
public:
    void open(const Element& element, const Attributes& attributes) override {
        Fixes* const list = element.name == "trkpt"   ? &tracks_
                            : element.name == "rtept" ? &routes_
                            : element.name == "wpt"   ? &waypoints_
                                                      : nullptr;
        if (list == nullptr) return;
        if (list_ != nullptr) list_->add(fix_);  // It was never closed.
        list_ = list;
        depth_ = element.depth;
        fix_ = {degrees_in(attributes["lat"]), degrees_in(attributes["lon"])};
    }

    void close(const Element& element, std::string_view text) override {
        if (list_ == nullptr) return;
        if (element.depth == depth_) {
            list_->add(fix_);
            list_ = nullptr;
        } else if (element.depth == depth_ + 1) {  // Extensions may use the same names for other things.
            if (element.name == "ele") fix_.altitude_m = measure_in(text);
            if (element.name == "time") fix_.time_s = time_in(text);
        }
    }

    Log finish() override {
        Log log{.format = "GPX"};
        log.choose({&tracks_, &routes_, &waypoints_});
        return log;
    }

private:
    Fixes tracks_;
    Fixes routes_;
    Fixes waypoints_;
    Fixes* list_ = nullptr;  ///< Where the point that is open will go.
    int depth_ = 0;
    Fix fix_;
};

}  // namespace

std::unique_ptr<Dialect> gpx_dialect() {
    return std::make_unique<Gpx>();
}

}  // namespace recess::track
