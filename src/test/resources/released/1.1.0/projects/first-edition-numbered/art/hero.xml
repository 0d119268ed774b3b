<TextureAtlas imagePath="hero.png">
<SubTexture name="attack10000" x="0" y="0" width="32" height="32"/>
<SubTexture name="attack10001" x="32" y="0" width="32" height="32"/>
<SubTexture name="attack10002" x="64" y="0" width="32" height="32"/>
<SubTexture name="attack10003" x="96" y="0" width="32" height="32"/>
<SubTexture name="attack20000" x="0" y="32" width="32" height="32"/>
<SubTexture name="attack20001" x="32" y="32" width="32" height="32"/>
<SubTexture name="attack20002" x="64" y="32" width="32" height="32"/>
<SubTexture name="attack20003" x="96" y="32" width="32" height="32"/>
</TextureAtlas>
