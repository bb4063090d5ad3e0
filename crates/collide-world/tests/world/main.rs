//! The swept world, through its public API. Unless a test says otherwise, y points down.

mod bad_input;
mod batches;
mod bodies;
mod choosing;
mod contact_rules;
mod corner_correction;
mod ground;
mod hand_over;
mod one_ways;
mod promise;
mod push_out;
mod queries;
mod rays;
mod recorded;
mod resize;
mod responses;
mod saving;
mod sensors;
mod shaped;
mod snapshots;
mod solid_groups;
mod solids;
mod support;
mod tiles;
