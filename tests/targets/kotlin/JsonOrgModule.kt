package com.fasterxml.jackson.datatype.jsonorg

/** Tauri's library names it, and Debian has no package of it. */
class JsonOrgModule : com.fasterxml.jackson.databind.module.SimpleModule()
