<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- It is the launch screen too. From Android 12 the system puts the icon on it. -->
    <style name="Theme.Ataxx" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:colorBackground">@color/page</item>
        <item name="android:windowBackground">@color/page</item>
        <item name="android:statusBarColor">@color/page</item>
        <item name="android:windowLightStatusBar">@bool/page_is_light</item>
    </style>
</resources>
