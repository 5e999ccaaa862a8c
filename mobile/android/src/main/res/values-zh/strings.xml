<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">一字成兵</string>
    <string name="no_picker">本机没有可用来选择文件的应用。</string>
    <string name="offer_failed">无法保存文件。</string>
    <string name="pick_failed">无法读取文件。</string>
</resources>
