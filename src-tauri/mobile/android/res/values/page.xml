<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- As in theme.css. -->
    <color name="page">#f7f1ea</color>
    <bool name="page_is_light">true</bool>
</resources>
