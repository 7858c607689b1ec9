<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- As in theme.css. -->
    <color name="page">#120e26</color>
    <bool name="page_is_light">false</bool>
</resources>
