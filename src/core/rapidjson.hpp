#pragma once

// RapidJSON 1.1 asks whether its stack has room by adding to a pointer that is null at first. It never reads
// there, so that one check of UndefinedBehaviorSanitizer is left out of the stack's functions.
#include <rapidjson/allocators.h>
#include <rapidjson/internal/swap.h>
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/internal/stack.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
