<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">One Word, One Soldier</string>
    <string name="no_picker">This device has no app for choosing files.</string>
    <string name="offer_failed">The file could not be saved.</string>
    <string name="pick_failed">The file could not be read.</string>
</resources>
