"""Propose strategies and bounds, by any means. Nothing here is trusted until `check` has proved it.

`stages` works back through the strongly connected components, a `block` at a time where play can
circle. There `strategies` proposes a strategy for each side, and `bounds` finds what it guarantees.
Both use `policy_iteration`, in `floats` or in `rationals`.
"""
