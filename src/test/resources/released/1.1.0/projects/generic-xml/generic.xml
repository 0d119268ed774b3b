<TextureAtlas imagePath='hero.png'><sprite n='punch0' x='9' y='3' w='50' h='60' oX='9' oY='3' oW='64' oH='64'/>
<sprite n='punch1' x='73' y='3' w='50' h='60' oX='9' oY='3' oW='64' oH='64'/>
<sprite n='punch2' x='137' y='3' w='50' h='60' oX='9' oY='3' oW='64' oH='64'/></TextureAtlas>