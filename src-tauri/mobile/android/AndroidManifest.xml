<?xml version="1.0" encoding="utf-8"?>
<!-- Replaces the generated manifest. The permissions come from the device plugin's. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application
        android:appCategory="game"
        android:dataExtractionRules="@xml/backup"
        android:fullBackupContent="@xml/backup_before_12"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:theme="@style/Theme.Ataxx"
        android:usesCleartextTraffic="${usesCleartextTraffic}">
        <!-- The page follows all these changes, so none needs a new activity. Without adjustResize,
             Android 10 and older report no keyboard. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
