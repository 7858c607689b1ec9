<?xml version="1.0" encoding="utf-8"?>
<!-- All that may leave the phone. With a copy of the key, two phones would be one player. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="games" />
        <include domain="root" path="studies" />
        <include domain="root" path="layouts" />
        <include domain="root" path="current.json" />
        <include domain="root" path="options.json" />
        <include domain="root" path="options-copy.json" />
        <include domain="root" path="progress.json" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="games" />
        <include domain="root" path="studies" />
        <include domain="root" path="layouts" />
        <include domain="root" path="current.json" />
        <include domain="root" path="options.json" />
        <include domain="root" path="options-copy.json" />
        <include domain="root" path="progress.json" />
    </device-transfer>
</data-extraction-rules>
