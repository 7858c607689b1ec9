<?xml version="1.0" encoding="utf-8"?>
<!-- The same as backup.xml, for Android 11 and older. -->
<full-backup-content>
    <include domain="root" path="games" />
    <include domain="root" path="studies" />
    <include domain="root" path="layouts" />
    <include domain="root" path="current.json" />
    <include domain="root" path="options.json" />
    <include domain="root" path="options-copy.json" />
    <include domain="root" path="progress.json" />
</full-backup-content>
