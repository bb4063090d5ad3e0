//! The released tests that no longer pass, each with the reason why that breaks no program.
//!
//! There are three such reasons: the test pins a wrong result that has been corrected, a refusal
//! that is now accepted, or a private detail.

pub struct Excused {
    /// A file of `bindings/python/tests`, or a test in it as pytest names it.
    pub test: &'static str,
    pub reason: &'static str,
}

pub const IN_2129ACC: &[Excused] = &[
    Excused { test: "test_native.py", reason: "it reads the private ctypes declarations" },
    Excused { test: "test_packaging.py", reason: "it builds the release, and not today's code" },
    Excused {
        test: "test_world_rectangles.py::test_the_native_object_cannot_be_copied_and_so_freed_twice",
        reason: "it reads a world's private handle",
    },
    Excused {
        test: "test_world_batches.py::test_an_interrupt_after_the_native_call_leaves_world_and_rectangle_agreed",
        reason: "it raises its interrupt from inside a private function",
    },
    Excused {
        test: "test_world_pickles.py::test_a_later_version_is_refused",
        reason: "it edits a pickle's private state, and takes version 2 for a later one",
    },
    Excused {
        test: "test_tabletop_pickles.py::test_a_later_version_is_refused",
        reason: "it edits a pickle's private state, and takes version 2 for a later one",
    },
    Excused {
        test: "test_world_input.py::test_bad_input_is_named_and_changes_nothing[world.query_rect((0, 0, 1, 1))]",
        reason: "query_rect now accepts four numbers",
    },
    Excused {
        test: r"test_pictures.py::test_a_rectangle_is_labelled_with_any_name[\ud800-?]",
        reason: "half a surrogate pair was drawn as ?, where the docs promise U+FFFD",
    },
    Excused {
        test: "test_tabletop.py::test_a_foundry_scene_loads_as_live_items",
        reason: "`skipped` left out what the loader flattens",
    },
];
