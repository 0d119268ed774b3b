<TextureAtlas imagePath="hero.png">
  <SubTexture name="idle_0" x="0" y="0" width="64" height="64"/>
  <SubTexture name="idle_1" x="64" y="0" width="64" height="64"/>
  <SubTexture name="punch_0" x="0" y="64" width="64" height="64"/>
  <SubTexture name="punch_1" x="64" y="64" width="64" height="64"/>
  <SubTexture name="punch_2" x="128" y="64" width="64" height="64"/>
  <SubTexture name="punch_3" x="192" y="64" width="64" height="64"/>
</TextureAtlas>
