<TextureAtlas imagePath="hero.png">
<SubTexture name="jab0000" x="0" y="0" width="20" height="32"/>
<SubTexture name="jab0001" x="32" y="0" width="24" height="32"/>
<SubTexture name="jab0002" x="64" y="0" width="32" height="32"/>
<SubTexture name="jab0003" x="96" y="0" width="26" height="32"/>
</TextureAtlas>
