//! Keeps the C library from hoarding the memory that an army's copies have freed.

/// glibc gives threads separate heaps, and what is freed in one is of no use to the others. Any thread may copy an army,
/// so each heap would grow to hold several copies. Call this before a thread starts.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc's setting has no safe wrapper")]
pub fn share_one_heap() {
    // SAFETY: it takes two integers, and only sets a limit under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn share_one_heap() {}
