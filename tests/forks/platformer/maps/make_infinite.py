"""Makes MAP, whose layers are CSV, an infinite map, with every layer and object 32 cells further left."""
import sys
import xml.etree.ElementTree as xml

tree = xml.parse(sys.argv[1])
root = tree.getroot()
root.set("infinite", "1")
for data in root.iter("data"):
    size = {side: root.get(side) for side in ("width", "height")}
    xml.SubElement(data, "chunk", x="-32", y="0", **size).text, data.text = data.text, None
for each in root.iter("object"):
    each.set("x", str(float(each.get("x")) - 32 * int(root.get("tilewidth"))))
tree.write(sys.argv[1])
