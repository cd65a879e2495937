<walk><row t="1"><lat>45</lat><lon>7.5</lon></row><row t="2"><lat>45.001</lat><lon>7.5</lon></row></walk>
