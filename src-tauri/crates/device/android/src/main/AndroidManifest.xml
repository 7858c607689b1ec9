<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle merges this into the app's manifest. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Any socket needs it, even one that never leaves the room. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <!-- The only one that the player is asked for, from Android 17. -->
    <uses-permission android:name="android.permission.ACCESS_LOCAL_NETWORK" />
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <uses-permission android:name="android.permission.CHANGE_NETWORK_STATE" />

    <!-- The multicast permission would otherwise hide the app from devices without Wi-Fi. -->
    <uses-feature android:name="android.hardware.wifi" android:required="false" />
</manifest>
